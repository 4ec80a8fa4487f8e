import type { Foe, Hero } from '../../campaign/bodies';
import { entryOf } from '../../campaign/catalogue';
import type { Content } from '../../campaign/content';
import type { Move } from '../../campaign/effects';
import { mostFocus } from '../../campaign/focus';
import { goodsOf } from '../../campaign/goods';
import { hardshipsOf } from '../../campaign/holdings';
import { bossLair } from '../../campaign/places';
import { spawnGroup } from '../../campaign/spawning';
import { scarOf } from '../../campaign/wounds';
import { roundsUntilReady, skillsOf } from '../../campaign/skills';
import type { CampaignState } from '../../campaign/state';
import type { Levels, Status } from '../../campaign/statuses';
import { actorOf, monstersOf } from '../../dungeon/state';
import { describeLossesAndTreasure } from '../dungeon/situation';
import { type Message, say, section } from '../words';
import { describeLimit, describeMove, describeNamed, isFixed } from './effects';
import { describeGoods, heldRelics } from './goods';
import { describeRelic } from './relics';
import { defineStatus, statusTags } from './statuses';
import { explainTiles } from './tiles';

/** The statuses that skills give, each at a usual level. */
const GLOSSARY: Levels = { block: 3, guard: 1, stun: 1, poison: 3, weak: 1, exposed: 1, might: 1 };

export function explain(state: CampaignState): Message[] {
  const { content } = state;
  const actor = actorOf(state);
  const present = [...monstersOf(state), ...state.party.members].flatMap(({ statuses }) => statuses.list);
  return [
    ...monstersOf(state).flatMap((monster) => explainMonster(content, monster)),
    ...(actor ? explainMember(state, actor) : []),
    ...section('Statuses', [...new Set(present.map(({ status, level }) => defineStatus(status, level)))]),
    ...section(
      'On offer',
      state.offers.map(({ id }) => `${goodsOf(content, id).name}: ${describeGoods(state, id)}`),
    ),
    ...explainBoss(state),
    ...explainRelics(state),
    ...(state.phase === 'explore' ? section('The map', explainTiles(state)) : []),
    ...section('Fights', fightRules(state)),
    ...section(
      `Difficulty ${state.difficulty}`,
      hardshipsOf(state).map((rule) => describeRelic(content, rule)),
    ),
    ...section(
      'Words',
      Object.entries(GLOSSARY).map(([status, level]) => defineStatus(status as Status, level)),
    ),
  ];
}

export function describeParty(state: CampaignState): Message[] {
  return [
    ...state.party.members.flatMap((member) => explainMember(state, member)),
    ...describeLossesAndTreasure(state),
    ...explainRelics(state),
  ];
}

export function focusRule(state: CampaignState): string {
  return `Attacks earn focus, and skills spend it. The party shares up to ${mostFocus(state)}, and keeps it from fight to fight.`;
}

/** Where the boss is known from the start, so is how to meet it. */
function explainBoss(state: CampaignState): Message[] {
  const lair = state.content.survey && !state.fight && state.phase !== 'muster' && bossLair(state);
  const [boss] = lair ? spawnGroup(state, lair.group, lair.twist) : [];
  if (!boss) return [];
  const meanings = boss.statuses.list.map(({ status, level }) => say(`  ${defineStatus(status, level)}`));
  return [...explainMonster(state.content, boss), ...meanings];
}

function fightRules(state: CampaignState): string[] {
  const { restlessRound, focus, rotates, lastStand } = state.content;
  return [
    ...(focus ? [focusRule(state)] : []),
    ...(rotates ? ['After each fight won, whoever acted first goes to the back.'] : []),
    'The party acts in order, then the monsters do just what they announced.',
    `Beside each member stands what is coming: the damage, "door" or "DIES".`,
    `A member at 0 is at death's door: loses ${scarOf(state)} full health for good, fights on, and falls only to a further blow.`,
    `From round ${restlessRound.usual}, or ${restlessRound.boss} against a boss, monsters strike twice and gain 1 might a round.`,
    ...(lastStand
      ? ['So does the last of a group, once it has no more health than the party has power.']
      : []),
  ];
}

function explainRelics(state: CampaignState): Message[] {
  return section(
    'Relics',
    heldRelics(state).map(({ name, about }) => `${name}: ${about}`),
  );
}

function named(content: Content, move: Move & { readonly name: string }, link: string): string {
  return isFixed(content)
    ? `${move.name}${link} ${describeMove(content, move)}`
    : describeNamed(content, move);
}

function explainMonster(content: Content, monster: Foe): Message[] {
  const { intent } = monster;
  const each = monster.statuses.of('mob') ? ', from each man' : '';
  return section(
    [`${monster.name}: health ${monster.health} of ${monster.maxHealth}`, ...statusTags(monster)].join(', '),
    [
      ...(intent ? [`Next: ${named(content, intent, ', on')}${each}.`] : []),
      entryOf(content.monsters, monster.kind)?.answer ?? 'Nothing is known of it.',
    ],
  );
}

function explainMember(state: CampaignState, member: Hero): Message[] {
  const skills = skillsOf(state, member).map(
    (skill) => `${named(state.content, skill, ',')}.${describeLimit(skill, roundsUntilReady(member, skill))}`,
  );
  return section([member.toString(), ...statusTags(member)].join(', '), skills);
}
