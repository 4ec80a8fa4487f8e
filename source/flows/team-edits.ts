import names from '../../assets/names.json' with { type: 'json' };
import { variedTeam } from '../analysis/odds/fair-match';
import { type Both, type Fighter, type Species, type Squad, TEAMS } from '../arena/species';
import type { Dice } from '../core/dice';
import { InputError } from '../core/input-error';
import { at } from '../core/lists';
import { squadsOf, teamKey } from '../import/teams';
import { defaultName } from '../text/arena/species';
import { quoted } from '../text/words';

const NAMES = new Map<string, readonly string[]>(Object.entries(names.creatures));

export const EMPTY_PAIR: readonly Squad[] = squadsOf({ teams: { a: [], b: [] } });

export function fightersIn(squads: readonly Squad[]): Fighter[] {
  return squads.flatMap(({ entries }) => entries);
}

/** A fitting name that nobody has yet; blank if there is none. */
export function suggestName(
  species: Species,
  taken: readonly { readonly name: string }[],
  dice: Dice,
): string {
  const free = (NAMES.get(species.id) ?? names.heroes).filter(
    (name) => !taken.some((entry) => entry.name === name),
  );
  return free.length > 0 ? dice.pick(free) : '';
}

/** The default name with the lowest number that is free in this team. */
export function numberedName(species: Species, team: readonly Fighter[], number: number = 1): string {
  const name = defaultName(species.name, number);
  return team.some((entry) => entry.name === name) ? numberedName(species, team, number + 1) : name;
}

function isTaken(name: string, squads: readonly Squad[]): boolean {
  return squads.some((squad) => teamKey(squad.name) === teamKey(name));
}

/** There are as many to choose from as a league can have teams. */
export function freeTeamName(squads: readonly Squad[]): string {
  return at(
    names.teams.filter((name) => !isTaken(name, squads)),
    0,
  );
}

/** Renames a team or, just past the last, begins a new one. A roster could not tell two of one name apart. */
export function withTeamName(squads: readonly Squad[], team: number, name: string): Squad[] {
  if (isTaken(name, squads.toSpliced(team, 1)))
    throw new InputError(`there already is a team called ${quoted(name)}.`);
  return squads.toSpliced(team, 1, { name, entries: squads[team]?.entries ?? [] });
}

export function withEntries(squads: readonly Squad[], team: number, entries: readonly Fighter[]): Squad[] {
  return squads.with(team, { ...at(squads, team), entries });
}

/** Adds fighters of these types, with suggested names. */
function withNamed(
  squads: readonly Squad[],
  team: number,
  added: readonly Species[],
  dice: Dice,
): readonly Squad[] {
  return added.reduce((all, species) => {
    const { entries } = at(all, team);
    const name = suggestName(species, fightersIn(all), dice) || numberedName(species, entries);
    return withEntries(all, team, [...entries, { species, name }]);
  }, squads);
}

/** The two teams, under the names that they have, with new fighters of these types. */
export function withNewPair(
  squads: readonly Squad[],
  types: Both<readonly Species[]>,
  dice: Dice,
): readonly Squad[] {
  const emptied = squads.length > 0 ? squads.map(({ name }) => ({ name, entries: [] })) : EMPTY_PAIR;
  return TEAMS.reduce((all, side, team) => withNamed(all, team, types[side], dice), emptied);
}

/** Fills a team up to its size. */
export function withRandomTeam(
  squads: readonly Squad[],
  team: number,
  size: number,
  pool: readonly Species[],
  dice: Dice,
): readonly Squad[] {
  const missing = size - at(squads, team).entries.length;
  return withNamed(squads, team, variedTeam(pool, missing, dice), dice);
}

export function randomLeague(
  count: number,
  size: number,
  pool: readonly Species[],
  dice: Dice,
): readonly Squad[] {
  let squads: readonly Squad[] = [];
  for (let team = 0; team < count; team++)
    squads = withRandomTeam(withTeamName(squads, team, freeTeamName(squads)), team, size, pool, dice);
  return squads;
}
