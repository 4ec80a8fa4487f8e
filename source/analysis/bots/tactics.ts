// How the simpler bots fight: they look one choice ahead.

import { monstersAct } from '../../campaign/fight/turns';
import { hasFocus } from '../../campaign/model/features';
import type { CampaignChange, CampaignState } from '../../campaign/model/state';
import { LoadedDice } from '../../core/dice';
import { at, best, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { Change } from '../../dungeon/change';
import type { DungeonEvent } from '../../dungeon/events';
import { type FightRules, tryChoice } from '../../dungeon/rule-set';
import type { DungeonState } from '../../dungeon/state';
import { appraise, withProspects } from './appraise';
import type { Bot } from './play';

/** How much each member who has yet to act lessens the worry about the monsters' turn. */
const TRUST = 0.2;
/** What a blow on an exposed monster gains, for each point of the power behind it. */
const OPENING = 0.35;
/** Keeps a skill for later when a plain attack does as well. */
const SKILL_COST = 0.5;

/** Tries each choice on a copy, by the real rules, and weighs a hit against a miss. */
export function bestChoice<State extends DungeonState>(
  bot: Bot<State>,
  view: State,
  choices: readonly Action[] = bot.rules.fight.choices(view),
): Action {
  const rules = bot.rules.fight;
  const valueOf = bot.weigh(view);
  return best(choices, (action) => {
    const lucky = new LoadedDice('highest');
    const hoped = valueOf(tryChoice(rules, view, action, lucky));
    const risk = lucky.lastChance / 100;
    const feared = risk > 0 ? valueOf(tryChoice(rules, view, action, new LoadedDice('lowest'))) : 0;
    return (1 - risk) * hoped + risk * feared - (action.verb === 'target' ? 0 : SKILL_COST);
  });
}

/** The choice that deals the most damage right now, and never mind what comes of it. */
export function hardestHit(rules: FightRules<DungeonState, unknown>, view: DungeonState): Action {
  return best(rules.choices(view), (action) => {
    const events = tryChoice(rules, view, action).events as DungeonEvent[];
    return sum(events, (event) =>
      event.type === 'attack' && event.who.side === 'monsters' ? event.damage : 0,
    );
  });
}

/** The plain attack comes first among a member's choices. */
export function plainAttacks(rules: FightRules<DungeonState, unknown>, state: DungeonState): Action[] {
  const choices = rules.choices(state);
  return choices.filter(({ verb }) => verb === at(choices, 0).verb);
}

/** Values a choice in a campaign by playing the monsters' announced moves after it. */
export function weighAfterIntents(state: CampaignState): (tried: Change<CampaignState>) => number {
  const valueOf = hasFocus(state.content) ? withProspects(state) : appraise;
  return (tried) => valueAfterIntents(tried as CampaignChange, valueOf);
}

function valueAfterIntents(tried: CampaignChange, valueOf: (state: CampaignState) => number): number {
  if (tried.monsters.size === 0) return valueOf(tried.current);
  const waiting = tried.party.members.slice(tried.fight.turn + 1);
  const now = waiting.length > 0 ? valueOf(tried.current) : 0;
  const isOpen = tried.monsters.members.some(({ statuses }) => statuses.of('exposed'));
  const opening = isOpen ? OPENING * sum(waiting, (member) => member.power) : 0;
  monstersAct(tried);
  const worry = 1 / (1 + TRUST * waiting.length);
  return opening + (1 - worry) * now + worry * valueOf(tried.current);
}
