import type { Trap } from '../../../dungeon/finds';
import type { Status } from '../../../dungeon/moves';

export const TRAP: Trap = { harmChance: 50, treasure: [15, 30], mostDamage: 8 };
export const CHEST: readonly [number, number] = [4, 10];
export const PRICES = { relic: [75, 100], tonic: 30, raise: 60 } as const;

/** Percentages of full health. */
export const RESTORES = { rest: 40, tonic: 25, raise: 50, boss: 50 } as const;
export const TRAINING_HEALTH = 3;
export const GROWTH_PER_BOSS = { health: 4, power: 1 } as const;

/** From this round on, monsters strike twice and gain 1 might a round, so that stalling never pays. */
export const RESTLESS_ROUND = { usual: 7, boss: 12 } as const;

export const EXPOSED_FACTOR = 1.5;
export const MOB = { men: 3, armorEach: 2 } as const;
/** The full health lost for good at each visit to death's door, so that the door is no shield. */
export const SCAR = 3;
export const STONE_TURNS = 2;
export const REVIVAL_MIGHT = 2;

/** What a cure removes, and what halves a revival. */
export const AFFLICTIONS: readonly Status[] = ['poison', 'stun', 'weak', 'exposed'];

/** These count down after each turn of their bearer's side. */
export const TIMED: readonly Status[] = ['stun', 'weak', 'exposed'];
