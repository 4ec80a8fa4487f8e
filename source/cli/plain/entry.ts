import type { Fighter, Species, Squad } from '../../arena/species';
import { LIMITS } from '../../core/limits';
import { at } from '../../core/lists';
import {
  EMPTY_PAIR,
  freeTeamName,
  numberedName,
  withEntries,
  withRandomTeam,
  withTeamName,
} from '../../flows/team-edits';
import { parseSpecies, speciesCalled, withBestiary } from '../../import/species-names';
import { parseName, parseWhole } from '../../import/values';
import { freshDice } from '../../storage/seeds';
import { speciesSummary } from '../../text/arena/species';
import { print } from '../output';
import { Leave, unlessBack } from './leave';
import { ask, askWhole, inTurn } from './prompt';

type Squads = readonly Squad[];

export function askForSize(): Promise<number> {
  return askWhole('How many fighters per team?', 1, LIMITS.typedTeamSize, 3);
}

export function askForCount(): Promise<number> {
  return askWhole('How many teams?', 2, LIMITS.leagueTeams, 4);
}

export function typePair(species: readonly Species[]): Promise<Squads> {
  return inTurn(askForSize, (size) => typeTeams(EMPTY_PAIR, EMPTY_PAIR.length, size, species));
}

export function typeLeague(species: readonly Species[]): Promise<Squads> {
  return inTurn(askForCount, (count) => inTurn(askForSize, (size) => typeTeams([], count, size, species)));
}

/** Asks for whatever is missing. `back` takes the last answer back. */
async function typeTeams(
  first: Squads,
  count: number,
  size: number,
  species: readonly Species[],
): Promise<Squads> {
  print([
    ...listTypes(species),
    'Instead of a type: random fills the team, back takes the last fighter out, help repeats this list.',
  ]);
  const steps = [first];
  for (let squads; (squads = steps.at(-1));) {
    const now = squads;
    const team = now.findIndex(({ entries }) => entries.length < size);
    if (team < 0 && now.length === count) return now;
    const next = await unlessBack(() =>
      team < 0 ? nameTeam(now, now.length) : addFighter(now, team, size, species),
    );
    if (next) steps.push(next);
    else steps.pop();
  }
  throw new Leave('back');
}

/** Just past the last team, it begins a new one. */
export function nameTeam(squads: Squads, team: number): Promise<Squads> {
  const offer = squads[team]?.name ?? freeTeamName(squads);
  const read = (name: string): Squads => withTeamName(squads, team, parseName(name));
  return ask(`The name of team ${team + 1}?`, read, { offer, isText: true });
}

function addFighter(
  squads: Squads,
  team: number,
  size: number,
  species: readonly Species[],
): Promise<Squads> {
  const { name, entries } = at(squads, team);
  const question = `${name}, fighter ${entries.length + 1} of ${size}: which type? (a number or a name)`;
  const read = (answer: string): Species | undefined =>
    /^r(andom)?$/i.test(answer) ? undefined : readType(answer, species);
  return inTurn(
    () => ask(question, read, { offer: 'random', help: listTypes(withBestiary(species)) }),
    async (type) =>
      type
        ? withEntries(squads, team, [...entries, await nameFighter(type, numberedName(type, entries))])
        : withRandomTeam(squads, team, size, species, freshDice()),
  );
}

/** One more for a team that has these others. */
export function askForFighter(others: readonly Fighter[], species: readonly Species[]): Promise<Fighter> {
  const help = listTypes(withBestiary(species));
  return inTurn(
    () =>
      ask('Which type? (a number or a name; help lists them)', (answer) => readType(answer, species), {
        help,
      }),
    (type) => nameFighter(type, numberedName(type, others)),
  );
}

export async function nameFighter(species: Species, offer: string): Promise<Fighter> {
  return { species, name: await ask('Its name?', parseName, { offer, isText: true }) };
}

function listTypes(species: readonly Species[]): string[] {
  return species.map((each, index) => `${index + 1}. ${speciesSummary(each)}`);
}

/** By its number, its name, or first letters that no other type has. */
export function readType(answer: string, species: readonly Species[]): Species {
  const all = withBestiary(species);
  if (/^\d+$/.test(answer)) return at(all, parseWhole(answer, 1, all.length, 'the type') - 1);
  const begun = all.filter(({ name }) => name.toLowerCase().startsWith(answer.toLowerCase()));
  return (
    speciesCalled(answer, species) ?? (begun.length === 1 ? at(begun, 0) : parseSpecies(answer, species))
  );
}
