import { spawnGroup } from '../../campaign/fight/spawning';
import { bossLair } from '../../campaign/map/places';
import type { Foe, Hero } from '../../campaign/model/bodies';
import { type Content, entryOf } from '../../campaign/model/content';
import {
  hasFocus,
  hasLastStand,
  hasOpenFloors,
  keepsFirstWording,
  passesTheLead,
} from '../../campaign/model/features';
import type { Move } from '../../campaign/model/moves';
import { difficultyRules, mostFocus, scarOf } from '../../campaign/model/relics';
import { roundsUntilReady, skillsOf } from '../../campaign/model/skills';
import type { CampaignState } from '../../campaign/model/state';
import type { Status, StatusLevels } from '../../campaign/model/statuses';
import { goodsOf } from '../../campaign/rewards/goods';
import { actorOf, monstersOf } from '../../dungeon/state';
import { describeLossesAndTreasure } from '../dungeon/situation';
import { type Message, say, section } from '../words';
import { answerTo, defineStatus, describeLimit, describeMove, describeNamed, statusTags } from './effects';
import { describeGoods, heldRelics } from './goods';
import { describeRelic } from './relics';
import { explainTiles } from './tiles';

/** The statuses that skills give, each at a usual level. */
const GLOSSARY: StatusLevels = { block: 3, guard: 1, stun: 1, poison: 3, weak: 1, exposed: 1, might: 1 };

export function explain(state: CampaignState, isPiped?: boolean): Message[] {
  const { content } = state;
  const actor = actorOf(state);
  const present = [...monstersOf(state), ...state.party.members].flatMap(({ statuses }) => statuses.list);
  return [
    ...monstersOf(state).flatMap((monster) => explainMonster(content, monster, isPiped)),
    ...(actor ? explainMember(state, actor) : []),
    ...section('Statuses', [
      ...new Set(present.map(({ status, level }) => defineStatus(status, level, isPiped))),
    ]),
    ...section(
      'On offer',
      state.offers.map(({ id }) => `${goodsOf(content, id).name}: ${describeGoods(state, id)}`),
    ),
    ...explainBoss(state, isPiped),
    ...explainRelics(state),
    ...(state.phase === 'explore' ? section('The map', explainTiles(state)) : []),
    ...section('Fights', fightRules(state)),
    ...section(
      'House rules',
      (content.houseRules ?? []).map((rule) => describeRelic(content, rule)),
    ),
    ...section(
      `Difficulty ${state.difficulty}`,
      difficultyRules(state).map((rule) => describeRelic(content, rule)),
    ),
    ...section(
      'Words',
      Object.entries(GLOSSARY).map(([status, level]) => defineStatus(status as Status, level, isPiped)),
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
function explainBoss(state: CampaignState, isPiped?: boolean): Message[] {
  const lair = hasOpenFloors(state.content) && !state.fight && state.phase !== 'muster' && bossLair(state);
  const [boss] = lair ? spawnGroup(state, lair.group, lair.twist) : [];
  if (!boss) return [];
  const meanings = boss.statuses.list.map(({ status, level }) =>
    say(`  ${defineStatus(status, level, isPiped)}`),
  );
  return [...explainMonster(state.content, boss, isPiped), ...meanings];
}

function fightRules(state: CampaignState): string[] {
  const { content } = state;
  const { restlessRound } = content;
  return [
    ...(hasFocus(content) ? [focusRule(state)] : []),
    ...(passesTheLead(content) ? ['After each fight won, whoever acted first goes to the back.'] : []),
    'The party acts in order, then the monsters do just what they announced.',
    `Beside each member stands what is coming: the damage, "door" or "DIES".`,
    `A member at 0 is at death's door: loses ${scarOf(state)} full health for good, fights on, and falls only to a further blow.`,
    `From round ${restlessRound.usual}, or ${restlessRound.boss} against a boss, monsters strike twice and gain 1 might a round.`,
    ...(hasLastStand(content)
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
  return keepsFirstWording(content)
    ? `${move.name}${link} ${describeMove(content, move)}`
    : describeNamed(content, move);
}

function explainMonster(content: Content, monster: Foe, isPiped?: boolean): Message[] {
  const { intent } = monster;
  const kind = entryOf(content.monsters, monster.kind);
  const each = monster.statuses.of('mob') ? ', from each man' : '';
  return section(
    [
      `${monster.name}: health ${monster.health} of ${monster.maxHealth}`,
      ...statusTags(monster, isPiped),
    ].join(', '),
    [
      ...(intent ? [`Next: ${named(content, intent, ', on')}${each}.`] : []),
      kind ? answerTo(kind, isPiped) : 'Nothing is known of it.',
    ],
  );
}

function explainMember(state: CampaignState, member: Hero): Message[] {
  const skills = skillsOf(state, member).map(
    (skill) => `${named(state.content, skill, ',')}.${describeLimit(skill, roundsUntilReady(member, skill))}`,
  );
  return section([member.toString(), ...statusTags(member)].join(', '), skills);
}
