import { type Entry, type Species, type Team, type Teams } from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { teamName } from '../text/arena/rounds';
import { speciesSummary } from '../text/arena/species';
import { parseSpecies } from '../text/input/species-names';
import { withDefaultNames } from '../text/input/team-list';
import { parseName, parseWhole } from '../text/input/values';
import { at } from '../core/lists';
import { ask, askOrQuit } from './input';
import { print } from './output';

/** Undefined if the user leaves half-way. */
export async function askForTeams(available: readonly Species[]): Promise<Teams | undefined> {
  const size = await askOrQuit([`How many fighters per team? (1 to ${LIMITS.typedTeamSize})`], (answer) =>
    parseWhole(answer, 1, LIMITS.typedTeamSize, 'the team size'),
  );
  if (size === undefined) return undefined;
  print(available.map((species, index) => `${index + 1}. ${speciesSummary(species)}`));
  const a = await askForTeam('a', size, available);
  const b = a && (await askForTeam('b', size, available));
  return a && b && { a, b };
}

export function askYesOrNo(question: string): Promise<boolean | undefined> {
  return askOrQuit([`${question} (yes or no)`], (answer) => {
    if (!/^(y|yes|n|no|)$/i.test(answer)) throw new InputError('the answer must be yes or no');
    return /^y/i.test(answer);
  });
}

async function askForTeam(
  team: Team,
  size: number,
  available: readonly Species[],
): Promise<Entry[] | undefined> {
  const entries: Entry[] = [];
  while (entries.length < size) {
    const species = await askOrQuit(
      [`${teamName(team)}, fighter ${entries.length + 1} of ${size}: which type? (a number or a name)`],
      (answer) =>
        /^\d+$/.test(answer)
          ? at(available, parseWhole(answer, 1, available.length, 'the type') - 1)
          : parseSpecies(answer, available),
    );
    if (!species) return undefined;
    const offered = withDefaultNames([...entries, { name: '', species }]).at(-1)?.name;
    const name = await ask([`Its name? (blank for ${offered})`], parseName);
    if (name === undefined) return undefined;
    entries.push({ name, species });
  }
  return withDefaultNames(entries);
}
