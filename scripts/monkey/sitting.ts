import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Dice, SeededDice } from '../../source/core/dice';
import { Den } from './den';
import type { Input } from './inputs';
import type { Start } from './starts';

export const NONSENSE = /undefined|NaN|Infinity|\[object/;
/** Only to catch a hang. */
export const PATIENCE_MS = 60_000;

/** One start of the program, and random inputs until it is left or `length` of them are sent. */
export interface Sitting {
  readonly start: Start;
  readonly length: number;
  readonly dice: Dice;
  readonly den: Den;
  readonly sent: Input[];
  readonly screens: Set<string>;
}

/** Throws if the program crashes, hangs or shows nonsense. */
export type Monkey = (sitting: Sitting) => Promise<void>;

/** After a fault, or a save that does not replay, the folder stays, with the inputs in it. */
export async function sit(monkey: Monkey, start: Start, seed: string, length: number) {
  const dice = SeededDice.from(seed);
  const den = new Den(start.stored?.(dice));
  const [sent, screens] = [[] as Input[], new Set<string>()];
  try {
    await monkey({ start, length, dice, den, sent, screens });
    const saves = den.replaySaves();
    rmSync(den.folder, { recursive: true });
    return { inputs: sent.length, saves, screens };
  } catch (error) {
    writeFileSync(join(den.folder, 'inputs.json'), JSON.stringify(sent));
    throw new Error(`From "${start.name}" with the seed ${seed}, in ${den.folder}: ${error.message}`);
  }
}
