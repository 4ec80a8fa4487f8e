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

/** Nothing for a first try. */
export function attemptNote({ attempt }: { readonly attempt: number }): string {
  return attempt > 1 ? ` (try ${attempt})` : '';
}
