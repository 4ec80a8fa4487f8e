// Rosters as teams: the one file of a tournament, or the many of a league.

import {
  type Fighter,
  type Matchup,
  numberedId,
  numbersKey,
  rivalOf,
  type Species,
  type Squad,
  TEAMS,
} from '../arena/species';
import { InputError } from '../core/input-error';
import { LIMITS } from '../core/limits';
import { remember, sum } from '../core/lists';
import { teamName } from '../text/arena/rounds';
import { quoted, withCommas } from '../text/words';
import { type Findings, readEach, type Warn } from './findings';
import type { ReadPng } from './picture';
import { nameIn, rosterRows, type RosterTable, rosterTable } from './roster-rows';
import { withBestiary } from './species-names';
import { checkTeamSize, letterIn, looksAlike, paired, teamKey, withDefaultNames } from './teams';

export interface RosterFile {
  readonly file: string;
  readonly read: () => Buffer;
  readonly readPng?: ReadPng;
  /** The name of its team, if it has no column for teams. Without this it must have one. */
  readonly team?: string;
  /** Whether it only lay in a folder, and may as well be something else. */
  readonly isDoubtful?: boolean;
}

export interface EnteredSquad extends Squad {
  /** The file and line at which the team begins. */
  readonly origin?: string;
}

/** The two teams of a tournament. */
export function parseRoster(roster: RosterFile, available: readonly Species[], warn: Warn): Matchup {
  return paired(new Entrants(available, warn, TEAMS.length).from([roster]));
}

/** At least two teams, in the order in which they first appear, after any that were entered `earlier`. */
export function parseSquads(
  rosters: readonly RosterFile[],
  available: readonly Species[],
  warn: Warn,
  earlier: readonly EnteredSquad[] = [],
): EnteredSquad[] {
  return new Entrants(available, warn, LIMITS.leagueTeams, earlier).from(rosters);
}

/** The teams so far, and the creatures that they have brought. */
class Entrants {
  private readonly squads: EnteredSquad[];
  private readonly common: readonly Species[];
  private readonly brought: Set<Species>;

  constructor(
    private readonly available: readonly Species[],
    private readonly warn: Warn,
    private readonly most: number,
    earlier: readonly EnteredSquad[] = [],
  ) {
    this.squads = [...earlier];
    this.common = withBestiary(available);
    const entered = earlier.flatMap(({ entries }) => entries.map(({ species }) => species));
    this.brought = new Set(entered.filter((species) => !this.common.includes(species)));
  }

  /** The mistakes of all the files are told together. */
  from(rosters: readonly RosterFile[]): EnteredSquad[] {
    readEach(rosters, (roster) => this.add(roster));
    if (this.squads.length < TEAMS.length)
      throw new InputError(`${rosters.map(({ file }) => file).join(', ')}: ${whyTooFew(this.squads[0])}`);
    return this.squads.map((squad) => ({ ...squad, entries: withDefaultNames(squad.entries) }));
  }

  private add(roster: RosterFile): void {
    const table = this.tableOf(roster);
    if (!table) return;
    const { findings } = table;
    const rows = rosterRows(table, this.available, (species) => this.admit(species), roster.readPng);
    const onlyTeam = rows.every(({ team }) => team === '') ? roster.team : undefined;
    const lineups = new Map<string, Fighter[]>();
    let fighters = sum(this.squads, ({ entries }) => entries.length);
    for (const { line, team, fighter } of rows) {
      const name = onlyTeam ?? team;
      findings.attempt(line, () => {
        const lineup = remember(lineups, teamKey(name), () =>
          this.begin(nameIn(name), roster, line, findings),
        );
        if (fighter && lineup.push(fighter) === LIMITS.teamSize + 1) checkTeamSize(lineup.length);
        if (++fighters === LIMITS.leagueFighters + 1)
          throw new InputError(`past the limit of ${withCommas(LIMITS.leagueFighters)} fighters in all`);
      });
    }
    findings.report(this.warn);
    if (rows.length === 0) throw new InputError(`${roster.file}: there are no fighters below the header`);
  }

  private tableOf({ file, read, team, isDoubtful }: RosterFile): RosterTable | undefined {
    try {
      return rosterTable(file, read(), this.available, team === undefined);
    } catch (error) {
      if (!isDoubtful || !(error instanceof InputError)) throw error;
      return void this.warn(`${file} is skipped, as it is no roster`);
    }
  }

  /** Gives the new team's lineup, to be filled. */
  private begin(name: string, { file }: RosterFile, line: number, findings: Findings): Fighter[] {
    if (name === '') throw new InputError('the team is missing');
    if (this.squads.length === this.most) findings.refuse(line, oneTooMany(name, this.most));
    const others = this.squads.slice(0, this.most);
    const same = others.find((squad) => teamKey(squad.name) === teamKey(name));
    const twin = others.find((squad) => looksAlike(squad.name, name));
    if (same)
      findings.refuse(
        line,
        `there already is a team called ${quoted(name)}${same.origin ? `, in ${same.origin}` : ''}`,
      );
    else if (twin) findings.warn(line, `${quoted(name)} is taken for another team than ${quoted(twin.name)}`);
    const entries: Fighter[] = [];
    this.squads.push({ name, entries, origin: `${file}, line ${line}` });
    return entries;
  }

  /** Odds and saves tell creatures apart by id, so a second "Dragon" gets a number in its id and keeps its name. */
  private admit(species: Species): Species {
    const likeness = (each: Species): string => JSON.stringify([each.name, numbersKey(each), each.picture]);
    const same = [...this.brought].find(
      (each) => each.name === species.name && likeness(each) === likeness(species),
    );
    if (same) return same;
    if (this.brought.size === LIMITS.leagueCreatures)
      throw new InputError(`past the limit of ${LIMITS.leagueCreatures} creatures that rosters may define`);
    const taken = new Set([...this.common, ...this.brought].map(({ id }) => id));
    let number = 1;
    while (taken.has(numberedId(species.id, number))) number++;
    const admitted = { ...species, id: numberedId(species.id, number) };
    this.brought.add(admitted);
    return admitted;
  }
}

function oneTooMany(name: string, most: number): string {
  return most === TEAMS.length
    ? `${quoted(name)} is a third team; only "crawlbrawl league" takes more than two`
    : `${quoted(name)} is past the limit of ${most} teams`;
}

function whyTooFew(only: Squad | undefined): string {
  if (!only) return 'there is no team';
  const letter = letterIn(only.name);
  return letter
    ? `${teamName(rivalOf(letter))} has no fighters`
    : `${quoted(only.name)} is the only team; it takes two`;
}
