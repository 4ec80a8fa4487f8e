import alea from 'seedrandom/lib/alea.js';
import { type DiceSpec, type DiceSum, rollShowing } from './dice-sum';
import { at } from './lists';

/** Alea's carry and its three 32-bit words. */
export type DiceState = readonly [number, number, number, number];

const WORD = 2 ** 32;

export abstract class Dice {
  /** A number from 0 up to, but not including, 1. */
  abstract fraction(): number;

  between(lowest: number, highest: number): number {
    return lowest + Math.floor(this.fraction() * (highest - lowest + 1));
  }

  chance(percent: number): boolean {
    return percent > 0 && this.between(0, 99) < percent;
  }

  roll(sum: DiceSum): number {
    let pips = 0;
    for (let term = 0; term < sum.dice.length; term++) pips += this.pipsOf(sum.dice[term]!);
    return rollShowing(pips, sum);
  }

  protected pipsOf({ count, sides }: DiceSpec): number {
    let pips = 0;
    for (let die = 0; die < count; die++) pips += this.between(1, sides);
    return pips;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.between(0, items.length - 1));
  }

  /** Up to `count` different items, in random order. */
  draw<T>(items: readonly T[], count: number): T[] {
    const pool = [...items];
    const drawn: T[] = [];
    while (drawn.length < count && pool.length > 0) {
      drawn.push(...pool.splice(this.between(0, pool.length - 1), 1));
    }
    return drawn;
  }
}

/** Dice for one reducer call, which start from a stored state and hand back the next one. */
export class SeededDice extends Dice {
  private generator: ReturnType<typeof restore> | undefined;

  constructor(private readonly start: DiceState) {
    super();
  }

  static from(seed: string): SeededDice {
    return new SeededDice(stateOf(alea(seed, { state: true })));
  }

  fraction(): number {
    this.generator ??= restore(this.start);
    return this.generator();
  }

  /** The same dice as `between` gives, but quicker: the die-by-die simulator spends its time here. */
  protected override pipsOf({ count, sides }: DiceSpec): number {
    const generator = (this.generator ??= restore(this.start));
    let pips = count;
    for (let die = 0; die < count; die++) pips += (generator() * sides) | 0;
    return pips;
  }

  /** The state is the very object that the dice started from, as long as nothing was rolled. */
  get state(): DiceState {
    return this.generator ? stateOf(this.generator) : this.start;
  }
}

/** Dice for looking ahead without peeking: every roll is the lowest, or every roll the highest. */
export class LoadedDice extends Dice {
  /** The last chance, in percent, that these dice decided. */
  lastChance = 0;

  constructor(private readonly side: 'lowest' | 'highest') {
    super();
  }

  fraction(): number {
    return this.side === 'lowest' ? 0 : 1 - Number.EPSILON;
  }

  override chance(percent: number): boolean {
    if (percent > 0) this.lastChance = percent;
    return super.chance(percent);
  }
}

interface Generator {
  (): number;
  state(): { c: number; s0: number; s1: number; s2: number };
}

function restore([c, s0, s1, s2]: DiceState): Generator {
  return alea('', { state: { c, s0: s0 / WORD, s1: s1 / WORD, s2: s2 / WORD } });
}

function stateOf(generator: Generator): DiceState {
  const { c, s0, s1, s2 } = generator.state();
  return [c, s0 * WORD, s1 * WORD, s2 * WORD];
}
