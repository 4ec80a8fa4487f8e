import { LoadedDice } from '../../core/dice';
import { best, sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import { Draft } from '../../dungeon/draft';
import type { FightRules } from '../../dungeon/rule-set';
import { type DungeonState, fightOf, monstersOf } from '../../dungeon/state';
import { appraise } from './appraise';

/** How much each member who has yet to act lessens the worry about the monsters' turn. */
const TRUST = 0.2;
/** What a blow on an exposed monster gains, for each point of the power behind it. */
const OPENING = 0.35;
/** Keeps a skill for later when a plain attack does as well. */
const SKILL_COST = 0.5;

/** Tries each choice on a copy, by the real rules, and plays the monsters' announced moves after it. */
export function chooseInFight(rules: FightRules, view: DungeonState): Action {
  return best(rules.choices(view), (action) => {
    const lucky = new LoadedDice('highest');
    const hoped = valueOf(rules, view, action, lucky);
    const risk = lucky.lastChance / 100;
    const feared = risk > 0 ? valueOf(rules, view, action, new LoadedDice('lowest')) : 0;
    return (1 - risk) * hoped + risk * feared - (action.verb === 'target' ? 0 : SKILL_COST);
  });
}

function valueOf(rules: FightRules, view: DungeonState, action: Action, dice: LoadedDice): number {
  const draft = new Draft(view, dice);
  rules.memberActs(draft, action);
  const now = appraise(draft.state);
  if (!rules.threats || draft.monsters.size === 0) return now;

  const waiting = draft.party.members.slice(fightOf(view).turn + 1);
  const isOpen = monstersOf(draft.state).some((monster) => monster.level('exposed'));
  const opening = isOpen ? OPENING * sum(waiting, (member) => member.power) : 0;
  rules.monstersAct(draft);
  const worry = 1 / (1 + TRUST * waiting.length);
  return opening + (1 - worry) * now + worry * appraise(draft.state);
}
