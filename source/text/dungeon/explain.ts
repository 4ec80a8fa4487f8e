import { countEach } from '../../core/lists';
import type { Character } from '../../dungeon/characters';
import type { Trap } from '../../dungeon/finds';
import { TILE } from '../../dungeon/level';
import type { Monster } from '../../dungeon/monster';
import type { Effect, Status } from '../../dungeon/moves';
import { actorOf, type DungeonState, monstersOf } from '../../dungeon/state';
import { MISS_CHANCE } from '../../rulesets/classic/fight';
import { CLASSIC_TRAP } from '../../rulesets/classic/index';
import { KIND_BY_ID } from '../../rulesets/descent/catalogue';
import {
  CHEST,
  GROWTH_PER_BOSS,
  RESTLESS_ROUND,
  RESTORES,
  SCAR,
  TRAP,
} from '../../rulesets/descent/content/numbers';
import { cooldownOf, moveOf, roundsUntilReady, skillsOf } from '../../rulesets/descent/skills';
import { capitalised, type Message } from '../words';
import {
  describeGoods,
  describeMove,
  goodsName,
  STATUS_MEANINGS,
  statusesOf,
  statusTag,
  statusTags,
} from './effects';
import { tileName } from './tiles';

function section(title: string, lines: readonly string[]): Message[] {
  return lines.length === 0
    ? []
    : [{ text: title, tone: 'strong' }, ...lines.map((line) => ({ text: `  ${line}` }))];
}

export function goalOf(state: DungeonState): string {
  if (state.campaign) return 'Beat the boss (B) on each of five floors. Other fights are optional but pay.';
  return 'Clear both levels of monsters (M) and treasure (T). Traps (R) may stay.';
}

/** All that is on screen now, with its real numbers. */
export function explain(state: DungeonState): Message[] {
  if (!state.campaign) return explainClassic(state);
  const actor = actorOf(state);
  return [
    ...monstersOf(state).flatMap(explainMonster),
    ...(actor ? explainMember(state, actor) : []),
    ...explainStatuses(state),
    ...section(
      'On offer',
      state.campaign.offers.map(({ id }) => `${goodsName(id)}: ${describeGoods(id)}`),
    ),
    ...section('Relics', describeRelics(state)),
    ...(state.phase === 'explore' ? section('The map', CAMPAIGN_TILES) : []),
    ...section('Fights', FIGHT_RULES),
    ...section(
      'Words',
      (['block', 'guard', 'stun', 'poison', 'weak', 'exposed', 'might'] as const).map((status) =>
        statusLine(status, status === 'poison' || status === 'block' ? 3 : 1),
      ),
    ),
  ];
}

export function describeParty(state: DungeonState): Message[] {
  const { party, fallen } = state;
  return [
    ...party.members.flatMap((member) =>
      state.campaign ? explainMember(state, member) : [{ text: `${member.toString()}.` }],
    ),
    ...fallen.map((member): Message => ({
      text: `${member.name} the ${member.title} has fallen.`,
      tone: 'bad',
    })),
    { text: `Treasure: ${party.treasure}.`, tone: 'gold' },
    ...section('Relics', describeRelics(state)),
  ];
}

export function relicNames({ campaign }: DungeonState): string[] {
  return [...countEach(campaign?.relics ?? [])].map(
    ([id, copies]) => goodsName(id) + (copies > 1 ? ` x${copies}` : ''),
  );
}

function describeRelics(state: DungeonState): string[] {
  const names = relicNames(state);
  return [...new Set(state.campaign?.relics)].map((id, index) => `${names[index]}: ${describeGoods(id)}`);
}

function explainMonster(monster: Monster): Message[] {
  const { intent } = monster;
  const next = intent
    ? [`Next: ${intent.name}, on ${describeMove(intent)}${monster.level('mob') ? ', from each man' : ''}.`]
    : [];
  return section(
    [`${monster.name}: health ${monster.health} of ${monster.maxHealth}`, statusTags(monster)]
      .filter(Boolean)
      .join(', '),
    [...next, KIND_BY_ID.get(monster.kind)?.answer ?? ''],
  );
}

function explainMember(state: DungeonState, member: Character): Message[] {
  const skills = skillsOf(member).map((skill) => {
    const [cooldown, wait] = [cooldownOf(state, skill), roundsUntilReady(member, skill)];
    const timing = cooldown > 1 ? ` Every ${cooldown} rounds${wait > 0 ? `; ready in ${wait}` : ''}.` : '';
    return `${skill.name}, ${describeMove(moveOf(state, member, skill))}.${timing}`;
  });
  return section([member.toString(), statusTags(member)].filter(Boolean).join(', '), skills);
}

/** What the statuses among some effects mean. */
export function defineStatuses(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) =>
    effect.do === 'status' ? statusLine(effect.status, effect.amount) : [],
  );
}

function statusLine(status: Status, level: number): string {
  return `${capitalised(statusTag(status, level))}: ${STATUS_MEANINGS[status](level)}`;
}

function explainStatuses(state: DungeonState): Message[] {
  const present = [...monstersOf(state), ...state.party.members].flatMap(statusesOf);
  return section('Statuses', [...new Set(present.map(([status, level]) => statusLine(status, level)))]);
}

function tileLine(tile: string, meaning: string): string {
  return `${tile} ${tileName(tile)}: ${meaning}`;
}

function trapLine({ harmChance, treasure, mostDamage }: Trap): string {
  return tileLine(
    TILE.trap,
    `${harmChance}% that each member takes 0 to ${mostDamage}, otherwise ${treasure.join(' to ')} treasure.`,
  );
}

const CAMPAIGN_TILES = [
  tileLine(TILE.monster, 'an optional fight, for treasure.'),
  tileLine(TILE.elite, 'a hard optional fight, for treasure and one of three relics.'),
  tileLine(
    TILE.boss,
    `seals the stairs. Gives a relic, ${GROWTH_PER_BOSS.health} full health and ${GROWTH_PER_BOSS.power} power each, and heals ${RESTORES.boss}%.`,
  ),
  tileLine(TILE.treasure, `${CHEST.join(' to ')}, to spend in the shop (${TILE.shop}).`),
  tileLine(TILE.camp, 'rest, train or raise the fallen, once.'),
  trapLine(TRAP),
];

const FIGHT_RULES = [
  'The party acts in order, then the monsters do just what they announced.',
  `Beside each member stands what is coming: the damage, "door" or "DIES".`,
  `A member at 0 is at death's door: loses ${SCAR} full health for good, fights on, and falls only to a further blow.`,
  `From round ${RESTLESS_ROUND.usual}, or ${RESTLESS_ROUND.boss} against a boss, monsters strike twice and gain 1 might a round.`,
];

function explainClassic(state: DungeonState): Message[] {
  return [
    ...section('The goal', [goalOf(state)]),
    ...section('The map', [
      tileLine(TILE.monster, 'a fight against 1 to 5.'),
      tileLine(TILE.treasure, '1 to 10.'),
      trapLine(CLASSIC_TRAP),
      tileLine(TILE.stairs, 'to the other level, and back.'),
    ]),
    ...section('Fights', [
      `A Fighter deals its power, and misses ${MISS_CHANCE.party}% of the time.`,
      'The Healer gives its power as health. With no Fighter left, it attacks.',
      `A monster deals its power to anyone, and misses ${MISS_CHANCE.monsters}% of the time.`,
      'Fleeing is easier from fewer monsters. If it fails, the monsters strike at once.',
    ]),
  ];
}
