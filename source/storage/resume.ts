import { realpathSync } from 'node:fs';
import { verdictOf } from '../arena/tournament';
import { InputError } from '../core/input-error';
import { at } from '../core/lists';
import { frameOf } from '../dungeon/frame';
import { isOver } from '../dungeon/state';
import { RULE_SETS } from '../rulesets/index';
import { type DungeonGame, openingMoment, recordMoment } from './dungeon-game';
import { reasonFor } from './faults';
import { Journal } from './journal';
import { readDungeon, readTournament } from './recording';
import { readRunFile, type RunFile } from './run-file';
import { latestState, type TournamentGame } from './tournament-game';

export function resumeDungeon(file: string, save: boolean): DungeonGame {
  return reopen(file, save, (run, journal) => {
    const { header } = run;
    if (header.game !== 'dungeon')
      throw new InputError(`${file}: this is a tournament; watch it with "crawlbrawl replay"`);
    const rules = RULE_SETS.find(({ id }) => id === header.rules);
    if (!rules)
      throw new InputError(`${file}: this version does not know the run's rules; it can only replay it`);
    const game = { rules, journal };
    const { moments } = readDungeon(run);
    if (moments.length === 0) {
      // Cut off before the first record: the header is enough to start again.
      const opening = openingMoment(rules, header);
      recordMoment(game, undefined, opening);
      return { ...game, moments: [opening] };
    }
    const { state } = at(moments, moments.length - 1).frame;
    if (isOver(state)) throw alreadyOver(file);
    try {
      frameOf(rules, state);
      if (state.rules !== rules.id) throw new RangeError('other rules');
    } catch {
      throw new InputError(`${file}: the last record is damaged; the file was left as it is`);
    }
    return { ...game, moments };
  });
}

export function resumeTournament(file: string, save: boolean): TournamentGame {
  return reopen(file, save, (run, journal) => {
    const tournament = readTournament(file, run);
    if (verdictOf(latestState(tournament))) throw alreadyOver(file);
    return { ...tournament, journal };
  });
}

function reopen<Game>(file: string, save: boolean, read: (run: RunFile, journal: Journal) => Game): Game {
  const journal = save ? Journal.claim(truePathOf(file)) : Journal.none();
  try {
    const run = readRunFile(file);
    journal.continueAt(run.length, run.lacksLineEnd);
    return read(run, journal);
  } catch (error) {
    journal.close();
    throw error;
  }
}

/** So that a link to a run shares its lock. */
function truePathOf(file: string): string {
  try {
    return realpathSync(file);
  } catch (error) {
    throw new InputError(`${file}: ${reasonFor(error)}`);
  }
}

function alreadyOver(file: string): InputError {
  return new InputError(`${file}: this game is over; watch it with "crawlbrawl replay"`);
}
