import { at, best } from '../../core/lists';
import { type Action, indexOf, ranked } from '../../dungeon/actions';
import { type Identity, powerOf } from '../../dungeon/combatant';
import { samePoint } from '../../dungeon/level';
import { actingMember, fightOf, monstersOf } from '../../dungeon/state';
import { ALL_READY, type Body, bodyOf, type Foe, type Hero, updateBody, withStatus } from '../model/bodies';
import { entryOf, type MonsterMove, type Skill } from '../model/content';
import { type Intent, scaled } from '../model/moves';
import { roundsUntilReady, skillFor, skillsOf } from '../model/skills';
import { type CampaignChange, type CampaignState, isBossFight } from '../model/state';
import type { HeldStatus } from '../model/statuses';
import { perform, triggerRelics } from './effects';
import { canAfford, pay } from './focus';
import { react } from './reactions';
import { alertMonsters } from './wounds';

export function memberChoices(state: CampaignState): Action[] {
  const actor = actingMember(state);
  const actions: Action[] = [];
  for (const skill of skillsOf(state, actor)) {
    if (roundsUntilReady(actor, skill) > 0 || !canAfford(state, actor, skill)) continue;
    const { verb, aim } = skill;
    if (aim === 'foe') actions.push(...ranked(verb, monstersOf(state), (monster) => -monster.health));
    else if (aim === 'ally') actions.push(...ranked(verb, state.party.members, (ally) => ally.missingHealth));
    else actions.push({ verb });
  }
  return actions;
}

/** Whom a skill is aimed at by this action, if at one. */
export function targetOf(state: CampaignState, { aim }: Skill, action: Action): Body | undefined {
  if (action.target === undefined) return undefined;
  return (aim === 'foe' ? monstersOf(state) : state.party.members)[indexOf(action)];
}

export function memberActs(change: CampaignChange, action: Action): void {
  change.triggeredEffects = 0;
  const { current } = change;
  const actor = actingMember(current);
  const { who } = actor;
  const skill = skillFor(current, actor, action.verb);
  const target = targetOf(current, skill, action)?.who;
  const isPlain = skill.verb === current.content.attack.verb;
  if (skill.cooldown > 1)
    change.party = change.party.updated(
      actor.withCooldowns({ ...actor.cooldowns, [skill.verb]: skill.cooldown }),
    );
  if (!isPlain) change.emit({ type: 'move', who, move: skill.name });
  const foes = target ? [target] : isPlain ? change.monsters.members.map((monster) => monster.who) : [];
  if (skill.cost) pay(change, actingMember(current), skill.cost);
  const isLastFocus = current.focus === 0;
  perform(change, who, skill, target);
  for (const { rule } of actor.statuses.list)
    if (rule.dealtBlows && skill.effects.some((effect) => effect.do === 'damage'))
      updateBody(change, rule.dealtBlows(actingMember(current)));

  if (isPlain) for (const foe of foes) triggerRelics(change, 'attack', who, foe);
  else if (skill.verb === current.content.brace.verb) triggerRelics(change, 'brace', who);
  else alertMonsters(change, 'resents');
  if (skill.cost) triggerRelics(change, 'skill', who, undefined, skill.cost);
  if (skill.cost && isLastFocus) triggerRelics(change, 'spent', who);
}

/** The monsters' turn rolls no dice, so what the intents promise is exactly what happens. */
export function monstersAct(change: CampaignChange): void {
  change.triggeredEffects = 0;
  change.party = change.party.map(afterTurn);
  change.monsters = change.monsters.map(beforeTurn);
  upkeep(change, change.monsters.members);
  for (const { who } of change.monsters.members) {
    const monster = change.monsters.find(who);
    if (monster && change.party.size > 0) act(change, monster);
  }
  change.monsters = change.monsters.map(afterTurn);
  upkeep(change, change.party.members);
}

export function beginRound(change: CampaignChange): void {
  change.triggeredEffects = 0;
  const { round } = change.fight;
  const { members } = change.party;
  change.party = change.party.map((member) => rested(beforeTurn(member)));
  for (const { who, statuses } of members)
    if (statuses.of('block') > 0) triggerRelics(change, 'blockLeft', who, undefined, statuses.of('block'));
  if (round === 1) triggerRelics(change, 'fight');
  triggerRelics(change, 'round');
  const patience = roundsUntilRestless(change.current);
  if (patience === 0) change.emit({ type: 'restless' });
  const isLastStand = change.monsters.members.some(({ health }) => health <= lastStandHealth(change.current));
  if (isLastStand) change.emit({ type: 'lastStand' });
  const isRestless = isLastStand || patience <= 0;
  change.monsters = change.monsters.map((monster) => announceIntent(change, monster, isRestless));
}

/** 0 in the round in which the monsters start to strike twice, and less after it. */
export function roundsUntilRestless(state: CampaignState): number {
  return state.content.restlessRound[isBossFight(state) ? 'boss' : 'usual'] - fightOf(state).round;
}

/**
 * With no more health than this as a round starts, the last monster strikes twice. 0 where that rule does not apply, as
 * in an opening fight.
 */
export function lastStandHealth(state: CampaignState): number {
  const applies =
    state.content.lastStand &&
    monstersOf(state).length === 1 &&
    !isBossFight(state) &&
    !state.lairs.some((lair) => lair.isOpening && samePoint(lair, state.position));
  return applies && roundsUntilRestless(state) > 0 ? powerOf(state.party) : 0;
}

/** The turns that the party has left in this round, the present one included. */
export function turnsLeft(state: CampaignState): number {
  return state.party.members
    .slice(fightOf(state).turn)
    .filter(({ statuses }) => !statuses.having('costsTurn')).length;
}

export function losesTurn(change: CampaignChange, { who, statuses }: Body): boolean {
  if (!statuses.having('costsTurn')) return false;
  change.emit({ type: 'stunned', who });
  return true;
}

function act(change: CampaignChange, monster: Foe): void {
  const { who, intent } = monster;
  react(change, monster, 'beforeMove');
  if (losesTurn(change, monster) || !intent) return;
  change.emit({ type: 'move', who, move: intent.name });
  perform(change, who, intent, victimOf(intent, change.party.members));
}

function upkeep(change: CampaignChange, side: readonly Body[]): void {
  for (const { who } of side) {
    const body = bodyOf(change, who);
    if (body) react(change, body, 'upkeep');
  }
}

const leftAfterTurn = ({ rule: { lasts }, level }: HeldStatus): number =>
  lasts === 'thisTurn' ? 0 : lasts === 'turns' ? level - 1 : level;
const leftBeforeTurn = ({ rule, level }: HeldStatus): number => (rule.lasts === 'untilNextTurn' ? 0 : level);

function afterTurn<Bearer extends Body>(body: Bearer): Bearer {
  return body.withStatuses(body.statuses.map(leftAfterTurn)) as Bearer;
}

function beforeTurn<Bearer extends Body>(body: Bearer): Bearer {
  return body.withStatuses(body.statuses.map(leftBeforeTurn)) as Bearer;
}

function rested(member: Hero): Hero {
  if (member.cooldowns === ALL_READY) return member;
  const cooldowns: Record<string, number> = {};
  for (const [verb, rounds] of Object.entries(member.cooldowns)) if (rounds > 1) cooldowns[verb] = rounds - 1;
  return member.withCooldowns(cooldowns);
}

function announceIntent(change: CampaignChange, monster: Foe, isRestless: boolean): Foe {
  const { monsters, attack } = change.current.content;
  const moves: readonly MonsterMove[] = entryOf(monsters, monster.kind)?.moves ?? [attack];
  const move = at(moves, monster.movesMade % moves.length);
  const { name, aim } = move;
  const target = aim === 'foe' ? choosePrey(change, move).who : null;
  const effects = scaled(move.effects, monster.power).map((effect) =>
    isRestless && effect.do === 'damage' ? { ...effect, times: 2 * (effect.times ?? 1) } : effect,
  );
  return withStatus(monster, 'might', isRestless ? 1 : 0).intending({ name, aim, effects, target });
}

/** Whom a move for one member will reach, as things stand. */
export function victimOf({ target }: Intent, members: readonly Hero[]): Identity | undefined {
  if (!target) return undefined;
  const victim =
    members.find(({ statuses }) => statuses.having('drawsMoves')) ??
    members.find(({ who }) => who.is(target));
  return (victim ?? at(members, 0)).who;
}

function choosePrey({ party, dice }: CampaignChange, { prey }: MonsterMove): Hero {
  if (!prey) return dice.pick(party.members);
  return best(party.members, (member) => (prey === 'weakest' ? -member.health : member.power));
}
