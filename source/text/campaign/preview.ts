// What a member's choice will do, read from the events of making it on a copy.

import { dangerTo, type Forecast, forecastOf, THREAT_OUTCOMES } from '../../campaign/fight/forecast';
import { targetOf } from '../../campaign/fight/turns';
import type { CampaignEvent } from '../../campaign/model/events';
import { keepsFirstWording } from '../../campaign/model/features';
import { skillFor } from '../../campaign/model/skills';
import type { CampaignState } from '../../campaign/model/state';
import { type Status, STATUSES } from '../../campaign/model/statuses';
import { campaignFight } from '../../campaign/rules';
import { sum } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { Identity } from '../../dungeon/combatant';
import { actingMember, monstersOf } from '../../dungeon/state';
import { killsText, type Preview, trialOf, UNHURT } from '../dungeon/preview';
import type { ChoiceText } from '../dungeon/words';
import { describeLimit, focusTag, statusTag } from './effects';
import { describeDanger } from './intents';

/** One thing that a choice does to one combatant besides its blows. */
interface SideEffect {
  readonly label: string;
  readonly who: Identity;
  readonly amount: number;
  readonly status?: Status;
  /** What a relic adds is told only as part of what the member does too. */
  readonly isByRelic?: boolean;
}

/** A choice for plain mode. A person is also told how it changes the forecast. */
export function describeSkillChoice(
  state: CampaignState,
  action: Action,
  isForScript: boolean = false,
): ChoiceText {
  const skill = skillFor(state, actingMember(state), action.verb);
  const choice = {
    name: skill.name,
    target: targetOf(state, skill, action)?.name,
    effect: previewSkill(state, action, isForScript).text,
    cost: skill.cost ? describeLimit(skill).trim() : undefined,
  };
  if (isForScript) return choice;
  const [before, after] = [forecastOf(state), forecastOf(state, action)];
  const members = state.party.members.map(({ who }) => who);
  const gravity = (forecast: Forecast, who: Identity): number =>
    THREAT_OUTCOMES.indexOf(dangerTo(forecast, who).outcome);
  const isSaved = (who: Identity): boolean => gravity(after, who) < gravity(before, who);
  const changed = members.filter((who) => describeDanger(before, who) !== describeDanger(after, who));
  const coming = changed.map((who) => `${who.name} ${describeDanger(after, who) || 'nothing'}`);
  return {
    ...choice,
    effect: [choice.effect, ...members.filter(isSaved).map(({ name }) => `saves ${name}`)].join(', '),
    outlook: coming.length > 0 ? `Then coming: ${coming.join(', ')}.` : undefined,
  };
}

/** A script gets the words that it was promised: fewer, and in the first wording without what relics and blasts add. */
export function previewSkill(state: CampaignState, action: Action, isForScript: boolean = false): Preview {
  const { events, after, targets, damage, kills, missChance } = trialOf(campaignFight, state, action);
  const isBare = isForScript && keepsFirstWording(state.content);
  const actor = actingMember(state);
  const skill = skillFor(state, actor, action.verb);
  const target = targetOf(state, skill, action)?.who;
  const happens = (type: CampaignEvent['type']): boolean => events.some((event) => event.type === type);
  const subjectsOf = (type: CampaignEvent['type']): Identity[] =>
    events.flatMap((event) => (event.type === type && 'who' in event ? event.who : []));
  const isStruck = (other: Identity): boolean =>
    events.some((event) => event.type === 'attack' && event.by.is(actor.who) && event.who.is(other));
  // Where there is no need for names: a person is spared the target's, and a script those of all whom it strikes.
  const areTargets = (all: readonly Identity[]): boolean =>
    isBare ? all.some(isStruck) : all.every((who) => (isForScript ? isStruck(who) : target?.is(who)));
  const fallen = subjectsOf('fell');
  const revived = subjectsOf('revived').filter((who) => !fallen.some((other) => other.is(who)));
  const namesOf = (all: readonly Identity[]): string => all.map(({ name }) => name).join(' and ');
  const outcomes = [
    kills > 0 &&
      (areTargets(fallen)
        ? killsText(kills)
        : `kills ${kills > 1 && monstersOf(after).length === 0 ? 'all' : namesOf(fallen)}`),
    revived.length > 0 &&
      (kills === 0 && areTargets(revived)
        ? 'revives'
        : `${namesOf(revived)} ${revived.length > 1 ? 'revive' : 'revives'}`),
  ];

  const harm = sum(events, (event) =>
    (event.type === 'attack' || event.type === 'suffered') && event.who.side === 'monsters'
      ? event.damage
      : 0,
  );
  const chance = missChance > 0 && targets === 1 ? `${100 - missChance}% ` : '';
  const isBlocked = damage === 0 && !isBare;
  const blow = isBlocked ? 'blocked' : `${chance}hit ${damage}${targets > 1 ? ' in all' : ''}`;
  const more = isBare ? 0 : harm - damage;
  const dealt = targets > 0 ? `${blow}${more > 0 ? ` +${more}` : ''}` : more > 0 && `sets off ${more}`;
  const parts = [
    [dealt, outcomes.filter(Boolean).join(', ')].filter(Boolean).join(': '),
    ...describeSideEffects(events, actor.who, isBare),
    missChance > 0 && (targets !== 1 || isBlocked) && 'may miss',
    !isForScript && happens('summoned') && 'splits',
    !isForScript && happens('deathsDoor') && "death's door",
  ];
  const heals = skill.effects.some((effect) => effect.do === 'heal');
  const nothing = happens('unhealed') ? 'poison stops it' : heals ? UNHURT : 'no effect';
  return { text: parts.filter(Boolean).join(', ') || nothing, kills, events };
}

/** Each side effect is added up for each combatant, and what is the same for several is said once. */
function describeSideEffects(
  events: readonly CampaignEvent[],
  actor: Identity,
  isBare: boolean,
): Set<string> {
  const totals = new Map<string, SideEffect>();
  for (const event of events) {
    const effect = sideEffectOf(event, actor);
    if (!effect || (isBare && effect.isByRelic)) continue;
    const key = [effect.label, effect.status, effect.who.side, effect.who.id].join();
    const { amount = 0, isByRelic = true } = totals.get(key) ?? {};
    totals.set(key, {
      ...effect,
      amount: amount + effect.amount,
      isByRelic: isByRelic && !!effect.isByRelic,
    });
  }
  const describe = ({ label, status, amount }: SideEffect): string =>
    label === 'focus'
      ? focusTag(amount)
      : `${label} ${status ? statusTag(status, amount) : amount || ''}`.trim();
  return new Set([...totals.values()].filter(({ isByRelic }) => !isByRelic).map(describe));
}

function sideEffectOf(event: CampaignEvent, actor: Identity): SideEffect | undefined {
  const isByRelic = 'by' in event && !event.by.is(actor);
  switch (event.type) {
    case 'status': {
      const { by, who, status, amount } = event;
      const feeds =
        who.side === 'monsters' && isByRelic && (by.side === 'monsters' || STATUSES[status].isBoon);
      if (feeds) return { label: 'feeds', who, status, amount };
      if (by.side === 'monsters') return { label: 'all get', who, status, amount };
      return { label: '', who, status, amount, isByRelic };
    }
    case 'heal':
      return { label: 'heal', who: event.who, amount: event.amount, isByRelic };
    case 'focus':
      return { label: 'focus', who: actor, amount: event.amount, isByRelic };
    case 'suffered':
      return event.who.side === 'party' ? { label: 'take', who: event.who, amount: event.damage } : undefined;
    case 'stripped':
    case 'cured':
      return { label: event.type === 'cured' ? 'cure' : 'strip', who: event.who, amount: 0 };
    default:
      return undefined;
  }
}
