import { fileURLToPath } from 'node:url';

export interface Example {
  readonly label: string;
  readonly note: string;
  readonly roster: string;
  readonly creatures?: string;
}

const MATCHES: readonly Example[] = [
  { label: 'Grudge match', note: 'An example: three against three', roster: 'grudge-match.csv' },
  { label: 'Eight a side', note: 'An example: a close-run thing', roster: 'eight-a-side.csv' },
  {
    label: 'Menagerie',
    note: 'An example with custom creatures',
    roster: 'menagerie.csv',
    creatures: 'creatures.csv',
  },
];
const LEAGUES: readonly Example[] = [
  { label: 'Six clubs', note: 'An example: six teams of four', roster: 'league.csv' },
];

export function examplesFor(isLeague: boolean | undefined): readonly Example[] {
  return isLeague ? LEAGUES : MATCHES;
}

export function examplePath(name: string): string {
  // From the built file in dist/.
  return fileURLToPath(new URL(`../assets/examples/${name}`, import.meta.url));
}
