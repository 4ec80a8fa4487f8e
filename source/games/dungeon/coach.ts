// The coach of any dungeon: the analysis, put into words.

import { adviceFor } from '../../analysis/coach/advice';
import { judgeGame, judgeTries, slipIn } from '../../analysis/coach/review';
import type { Progress } from '../../analysis/odds/odds';
import { lastOf } from '../../core/lists';
import type { Moment } from '../../core/moment';
import type { DungeonFrame, DungeonMoment } from '../../dungeon/rule-set';
import {
  describeFindings,
  describeHint,
  describeRetry,
  type Hint,
  type RetryVerdict,
  type Review,
} from '../../text/coach/reports';
import { describeSlip } from '../../text/coach/rounds';
import { type Game, type ParsedRecord, VERSION } from '../game';
import { DUNGEONS } from '../index';
import type { DungeonGame } from './game';

/** A game, or a part of one, as plain data. A state holds class instances, which can't cross to another thread. */
export interface PackedGame {
  readonly engine: string;
  /** In JSON, as a run file has them. */
  readonly records: string;
}

export function hintFor(game: DungeonGame, { state }: DungeonFrame): Hint {
  return describeHint(game.words, adviceFor(game.bot, state));
}

/** `moments` are the whole game, from its start. */
export function reviewOf(game: DungeonGame, moments: readonly DungeonMoment[], progress?: Progress): Review {
  const states = moments.map(({ frame }) => frame.state);
  return describeFindings(game.words, judgeGame(game.bot, moments, progress), states);
}

/** Judges a round that was played `again` from a moment of a review. Undefined until a choice has been made. */
export function verdictOn(
  game: DungeonGame,
  start: DungeonMoment,
  first: readonly string[],
  again: readonly string[],
): RetryVerdict | undefined {
  const retry = judgeTries(game.bot, withCommands(game, [start], first), withCommands(game, [start], again));
  return retry && describeRetry(retry);
}

/** The coach's one sentence on a round that has just been played, if it held a real slip. */
export function remarkOnRound(
  game: DungeonGame,
  start: DungeonMoment,
  commands: readonly string[],
): string | undefined {
  const slip = slipIn(game.bot, withCommands(game, [start], commands));
  return slip && describeSlip(slip);
}

/** One moment for a hint or a retry, and all of a recording for a review. */
export function packGame(game: Game, moments: readonly Moment[]): PackedGame {
  const records = moments.map((moment, index) => game.write(moment, moments[index - 1]?.frame));
  return { engine: game.engine, records: JSON.stringify(records) };
}

/** A state carries its content, so any game of the same engine can go on with it. */
export async function unpackGame(
  packed: PackedGame,
): Promise<{ game: DungeonGame; moments: DungeonMoment[]; last: DungeonMoment }> {
  const { engine, records } = packed;
  const game = DUNGEONS.find((each) => each.engine === engine);
  if (!game) throw new RangeError(`There is no coach for a ${engine}`);
  const reader = await game.reader();
  let parsed: ParsedRecord<DungeonFrame> | undefined;
  const moments = (JSON.parse(records) as unknown[]).map(
    (record) => (parsed = reader.read(record, VERSION, parsed, { seed: '' })).moment,
  );
  return { game, moments, last: lastOf(moments) };
}

/** A command that is not legal is passed over, as it is in play. */
export function withCommands(
  game: DungeonGame,
  start: readonly DungeonMoment[],
  commands: readonly string[],
): DungeonMoment[] {
  const moments = [...start];
  for (const command of commands) {
    const { frame } = lastOf(moments);
    if (frame.actions.includes(command)) moments.push(game.play(frame, command));
  }
  return moments;
}
