import { type Dice, SeededDice } from '../core/dice';
import { host } from '../host/index';

/** Challenge codes count through these, so none may move. */
export const SYLLABLES =
  'ash bel cor dun em fen gal hol ing jor kel lun mor nim or pel quin rav sil tor ul ver wyn yar zan'.split(
    ' ',
  );

/** A seed that is easy to read out to a friend, one of about six million. */
export function freshSeed(): string {
  const syllable = (): string => SYLLABLES[Math.floor(Math.random() * SYLLABLES.length)] ?? '';
  return `${syllable()}${syllable()}-${Math.floor(Math.random() * 10_000)}`;
}

export function freshDice(): Dice {
  return SeededDice.from(freshSeed());
}

export function dailySeed(): string {
  return new Date(host.now()).toISOString().slice(0, 10);
}
