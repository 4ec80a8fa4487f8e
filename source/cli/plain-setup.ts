import { variedTeam } from '../analysis/odds/fair-match';
import { type Entry, type Matchup, type Species, TEAMS } from '../arena/species';
import { SeededDice } from '../core/dice';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { at } from '../core/lists';
import { freshSeed } from '../storage/seeds';
import { teamName } from '../text/arena/rounds';
import { speciesSummary } from '../text/arena/species';
import { parseSpecies } from '../text/input/species-names';
import { teamsOf } from '../text/input/team-list';
import { parseName, parseWhole } from '../text/input/values';
import { ask, askOrQuit } from './input';
import { print } from './output';

const WORDS = ['random', 'back', 'help'] as const;

/** Undefined if the user leaves half-way. */
export async function askForTeams(available: readonly Species[]): Promise<Matchup | undefined> {
  const size = await askOrQuit([`How many fighters per team? (1 to ${LIMITS.typedTeamSize})`], (answer) =>
    parseWhole(answer, 1, LIMITS.typedTeamSize, 'the team size'),
  );
  if (size === undefined) return undefined;
  printTypes(available);
  let entries: readonly Entry[] | undefined = [];
  while (entries && entries.length < 2 * size) entries = await askForFighter(entries, size, available);
  if (!entries) return undefined;
  const teams = teamsOf(entries, size);
  print(
    TEAMS.map(
      (team) =>
        `${teamName(team)}: ${teams[team].map(({ name, species }) => `${name} (${species.name})`).join(', ')}.`,
    ),
  );
  return { teams };
}

export function askYesOrNo(question: string): Promise<boolean | undefined> {
  return askOrQuit([`${question} (yes or no)`], (answer) => {
    if (!/^(y|yes|n|no|)$/i.test(answer)) throw new InputError('the answer must be yes or no');
    return /^y/i.test(answer);
  });
}

function printTypes(available: readonly Species[]): void {
  print([
    ...available.map((species, index) => `${index + 1}. ${speciesSummary(species)}`),
    'Instead of a type: random fills the team, back takes the last fighter out, help repeats this list.',
  ]);
}

/** The entries after one more answer. */
async function askForFighter(
  entries: readonly Entry[],
  size: number,
  available: readonly Species[],
): Promise<readonly Entry[] | undefined> {
  const team = entries.length < size ? 'a' : 'b';
  const place = entries.length % size;
  const choice = await askOrQuit(
    [`${teamName(team)}, fighter ${place + 1} of ${size}: which type? (a number or a name)`],
    (answer) => {
      if (/^\d+$/.test(answer)) return at(available, parseWhole(answer, 1, available.length, 'the type') - 1);
      return WORDS.find((word) => word === answer.toLowerCase()) ?? parseSpecies(answer, available);
    },
  );
  switch (choice) {
    case undefined:
      return undefined;
    case 'help':
      printTypes(available);
      return entries;
    case 'back':
      return entries.slice(0, -1);
    case 'random':
      return [
        ...entries,
        ...variedTeam(available, size - place, SeededDice.from(freshSeed())).map((species) => ({
          name: '',
          species,
        })),
      ];
  }
  const offered = teamsOf([...entries, { name: '', species: choice }], size)[team].at(-1)?.name;
  const name = await ask([`Its name? (blank for ${offered})`], parseName);
  return name === undefined ? undefined : [...entries, { name, species: choice }];
}
