import type { Trap } from '../../dungeon/finds';
import { TILE } from '../../dungeon/level';
import type { DungeonState } from '../../dungeon/state';
import { MISS_CHANCE } from '../../rulesets/classic/fight';
import { CLASSIC_TRAP } from '../../rulesets/classic/index';
import {
  CHEST,
  GROWTH_PER_BOSS,
  RESTLESS_ROUND,
  RESTORES,
  SCAR,
  TRAP,
} from '../../rulesets/descent/content/numbers';
import { type Message, section } from '../words';
import { tileName } from './tiles';

export function goalOf(state: DungeonState): string {
  if (state.campaign) return 'Beat the boss (B) on each of five floors. Other fights are optional but pay.';
  return 'Clear both levels of monsters (M) and treasure (T). Traps (R) may stay.';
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

export const CAMPAIGN_TILES = [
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

export const FIGHT_RULES = [
  'The party acts in order, then the monsters do just what they announced.',
  `Beside each member stands what is coming: the damage, "door" or "DIES".`,
  `A member at 0 is at death's door: loses ${SCAR} full health for good, fights on, and falls only to a further blow.`,
  `From round ${RESTLESS_ROUND.usual}, or ${RESTLESS_ROUND.boss} against a boss, monsters strike twice and gain 1 might a round.`,
];

export function explainClassic(state: DungeonState): Message[] {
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
