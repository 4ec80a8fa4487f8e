import { listed } from './words';

const RESULTS = {
  won: 'Won',
  lost: 'Lost',
  unfinished: 'Unfinished',
  a: 'A won',
  b: 'B won',
  draw: 'Draw',
  finished: 'Finished',
};

interface Outcome {
  readonly result: keyof typeof RESULTS;
  readonly teams?: readonly string[];
  readonly winner?: string;
}

export function resultName({ result, teams = [], winner }: Outcome): string {
  const name = result === 'a' ? teams[0] : result === 'b' ? teams[1] : winner;
  return name === undefined ? RESULTS[result] : `${name} won`;
}

export function describeTeams(teams: readonly string[]): string {
  return teams.length === 2 ? teams.join(' vs. ') : listed(teams);
}

interface Attempt {
  readonly attempt: number;
  readonly difficulty?: number;
  readonly bot?: string;
  readonly assisted?: boolean;
}

/** Nothing for a player's first try at the usual difficulty. */
export function attemptNote({ attempt, difficulty, bot, assisted }: Attempt): string {
  const notes = [
    difficulty && `difficulty ${difficulty}`,
    bot && `${bot} bot`,
    assisted && 'assisted',
    attempt > 1 && `try ${attempt}`,
  ];
  return notes.some(Boolean) ? ` (${notes.filter(Boolean).join(', ')})` : '';
}
