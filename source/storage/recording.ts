import * as z from 'zod/mini';
import { both, type Entry } from '../arena/species';
import { applyChange, type Round, startTournament } from '../arena/tournament';
import { InputError } from '../core/input-error';
import type { Moment } from './dungeon-game';
import type { End } from './format';
import { applyPatch } from './patch';
import { readRunFile, type RunFile } from './run-file';
import { name } from '../games/shapes';
import { dungeonEvent } from './schemas/dungeon-events';
import { frame } from './schemas/frame';
import { opening, round } from '../games/tournament/shapes';
import { upgradeOpening } from '../games/tournament/upgrade';
import { latestState, type Tournament } from './tournament-game';

export interface DungeonRecording {
  readonly game: 'dungeon';
  readonly moments: readonly Moment[];
  readonly end: End | undefined;
}

/** A stored game, rebuilt from its records without running any rule. */
export type Recording = DungeonRecording | (Tournament & { readonly game: 'tournament' });

const dungeonRecord = z.object({
  action: z.nullable(name),
  events: z.array(dungeonEvent),
  patch: z.optional(z.unknown()),
});

export function readRecording(file: string): Recording {
  const run = readRunFile(file);
  if (run.header.game === 'tournament') return { game: 'tournament', ...readTournament(file, run) };
  const recording = readDungeon(run);
  if (recording.moments.length === 0) throw cutShort(file);
  return recording;
}

export function readDungeon(run: RunFile): DungeonRecording {
  const moments: Moment[] = [];
  let data: unknown;
  const end = run.eachRecord((record) => {
    const { action, events, patch } = dungeonRecord.parse(record);
    data = applyPatch(data, patch);
    moments.push({ action, events, frame: frame.parse(data) });
  });
  return { game: 'dungeon', moments, end };
}

export function readTournament(file: string, run: RunFile): Tournament {
  const rounds: Round[] = [];
  let tournament: Tournament | undefined;
  run.eachRecord((record) => {
    if (!tournament) {
      tournament = { ...readOpening(record, run.header.seed), rounds };
      return;
    }
    const { events, change } = round.parse(record);
    const state = applyChange(latestState(tournament), change);
    rounds.push({ state, events, change });
  });
  if (!tournament) throw cutShort(file);
  return tournament;
}

function readOpening(record: unknown, seed: string): Omit<Tournament, 'rounds'> {
  const stored = opening.parse(upgradeOpening(record));
  const teams = both((team) =>
    stored.teams[team].map((entry): Entry => {
      const species = stored.species.find(({ id }) => id === entry.type);
      if (!species) throw new RangeError('a fighter of an unknown type');
      return { name: entry.name, species };
    }),
  );
  return { seed, teams, start: { ...startTournament(teams, seed), dice: stored.dice } };
}

function cutShort(file: string): InputError {
  return new InputError(`${file}: the file ends before the game's start`);
}
