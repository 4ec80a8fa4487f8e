// How a tournament or a league comes by its teams, and what can be done with them before the start.

import type { Advice } from '../analysis/odds/advise';
import type { Odds } from '../analysis/odds/odds';
import { type Matchup, type Species, type Squad, type Team, TEAMS } from '../arena/species';
import { LIMITS } from '../core/limits';
import { at } from '../core/lists';
import type { Frame } from '../core/moment';
import type { Game } from '../games/game';
import { league } from '../games/league/game';
import { tournament } from '../games/tournament/game';
import { host } from '../host/index';
import { withBestiary } from '../import/species-names';
import { paired, squadsOf } from '../import/teams';
import type { TaskInput } from '../jobs/tasks';
import { examplePath } from '../storage/folder';
import { freshDice, freshSeed } from '../storage/seeds';
import { describeSquad, teamName } from '../text/arena/rounds';
import type { LeagueRules } from '../text/league/entry';
import { describeAdvice, describeMethod, describeOdds } from '../text/odds';
import { rosterSheet } from '../text/roster';
import { askForFiles, creatureFileItems, loadedNames, ownSpecies, saveTable } from './files';
import { askForRosters, leagueItems, outlookPage, reviewPage, startLeague } from './league';
import { newGame } from './play';
import { onScreen, session } from './session';
import {
  askYesOrNo,
  type Menu,
  menu,
  type MenuItem,
  type MenuItems,
  page,
  type Question,
  type Steps,
  type View,
  view,
  type Work,
  work,
} from './step';
import { loadCreatures, loadSquads } from './tables';
import { askForTeamCount, askForTeamSize, editTeams, setUpHeading, typeTeams } from './team-editor';
import { randomLeague, withNewPair } from './team-edits';

/** What teams are being made for. */
interface Contest {
  readonly isLeague: boolean;
  /** The way back leads to the teams again, and their next start should be another game. */
  readonly nextSeed: () => string;
  readonly rules: LeagueRules;
  /** Hears of a league's last frame. */
  readonly onEnd?: (frame: Frame) => void;
}

export interface TeamSetup extends Contest {
  /** The creatures that the teams can be made of, besides the bestiary. */
  readonly species: readonly Species[];
  readonly squads: readonly Squad[];
  /** The files and folders that they were read from. */
  readonly rosters?: readonly string[];
  /** Whether the player typed or edited them, and so would lose work by leaving. */
  readonly isTyped?: boolean;
  /** What the search for the best order found, if that is what changed them last. */
  readonly advice?: string;
}

const EXAMPLES = [
  { label: 'Grudge match', note: 'An example: three against three', roster: 'grudge-match.csv' },
  { label: 'Eight a side', note: 'An example: a close-run thing', roster: 'eight-a-side.csv' },
  {
    label: 'Menagerie',
    note: 'An example with custom creatures',
    roster: 'menagerie.csv',
    creatures: 'creatures.csv',
  },
  { label: 'Six clubs', note: 'An example: six teams of four', roster: 'league.csv', isLeague: true },
];

export function contestOf(game: Game, seed?: string): Contest {
  const seeds = [seed];
  return { isLeague: game === league, nextSeed: () => seeds.pop() ?? freshSeed(), rules: {} };
}

export function teamsMenu(contest: Contest): Menu {
  const { isLeague } = contest;
  const { title, about } = setUpHeading(isLeague);
  const loaded = (species: readonly Species[], rosters: readonly string[]): View => {
    const squads = loadSquads(rosters, species, session.warn);
    // More than two teams make a league, whatever was being set up.
    return isLeague || squads.length > TEAMS.length
      ? teamsReady({ ...contest, isLeague: true, species, squads, rosters })
      : teamsReady({ ...contest, species, squads: squadsOf(paired(squads)) });
  };
  const load = (paths: readonly string[]): View => loaded(ownSpecies(), paths);
  const empty = (): TeamSetup => ({ ...contest, species: ownSpecies(), squads: [] });
  const roster = 'a table with the columns team, type and name';
  return menu({
    title: isLeague ? league.name : tournament.name,
    about,
    picture: 'arena',
    text: 'Which teams?',
    items: () => [
      isLeague
        ? {
            label: 'Random teams',
            note: withOwn('the bestiary') ?? 'From the whole bestiary',
            open: () => randomTeams(empty()),
          }
        : {
            label: 'Fair match, of random teams',
            note: withOwn('the five') ?? 'The quickest way to a fight',
            open: () => askForTeamSize(isLeague, (size) => fairMatch(empty(), size)),
          },
      { label: 'Type them in', note: 'A type and a name for each fighter', open: () => typedTeams(contest) },
      {
        label: `Roster file${!isLeague ? '' : host.isPage ? 's' : ', or a folder'}`,
        note: isLeague ? 'Tables, as a spreadsheet saves them' : 'A table, as a spreadsheet saves it',
        open: () => (isLeague ? askForRosters(title, load) : askForFiles(title, roster, load)),
      },
      ...EXAMPLES.filter((example) => !example.isLeague === !isLeague).map((example) => ({
        ...example,
        open: () =>
          loaded(loadCreatures(example.creatures ? [examplePath(example.creatures)] : [], session.warn), [
            examplePath(example.roster),
          ]),
      })),
      ...creatureFileItems(),
    ],
  });
}

/** What random teams are drawn from, if that includes the player's own creatures. */
function withOwn(pool: string): string | undefined {
  const { length } = loadedNames();
  return length > 0 ? `From ${pool} and ${length} of your own` : undefined;
}

export function typedTeams(contest: Contest): Question {
  const species = ownSpecies();
  return typeTeams(contest.isLeague, species, (squads) =>
    teamsReady({ ...contest, species, squads, isTyped: true }),
  );
}

function randomTeams(teams: TeamSetup): Question {
  const drawn = (count: number, size: number): View =>
    teamsReady({ ...teams, squads: randomLeague(count, size, withBestiary(teams.species), freshDice()) });
  return askForTeamCount((count) => askForTeamSize(true, (size) => drawn(count, size)));
}

function fairMatch(teams: TeamSetup, size: number): Work {
  return work({
    title: 'Tournament · Fair match',
    about: 'Random teams are tried until they are evenly matched.',
    text: 'Looking for a fair match',
    task: 'fairMatch',
    input: { species: teams.species, size, seed: freshSeed() },
    done: (types) =>
      changed(teams, { squads: withNewPair(teams.squads, types, freshDice()), isTyped: false }),
  });
}

function changed(teams: TeamSetup, changes: Partial<TeamSetup>): View {
  return teamsReady({ ...teams, advice: undefined, ...changes });
}

/** The teams with their odds, to be started, improved, edited or saved. */
export function teamsReady(teams: TeamSetup): View {
  const { isLeague, squads } = teams;
  const { about } = setUpHeading(isLeague);
  const title = `${isLeague ? league.name : tournament.name} · The teams`;
  const tell = (): Steps =>
    isLeague ? reviewPage(title, teams) : [page(title, squads.map(describeSquad)), pairOdds(teams)];
  const edit = (): View => editTeams(teams, (edited) => changed(teams, { squads: edited, isTyped: true }));
  const items: MenuItems = [
    !onScreen() && { label: 'Start, with results only', open: () => startContest(teams, true) },
    { label: onScreen() ? 'Start' : 'Start, and hear it in full', open: () => startContest(teams) },
    !onScreen() && isLeague && { label: 'Odds', open: () => outlookPage(title, teams) },
    !onScreen() && { label: isLeague ? 'Teams' : 'Teams and odds', open: tell },
    ...(isLeague ? [] : pairItems(teams)),
    { label: 'Edit teams and names', open: edit },
    {
      label: 'Save as a roster',
      open: () => saveTable(title, 'roster.csv', rosterSheet(squads, withBestiary(teams.species))),
    },
    ...(isLeague ? leagueItems(teams, (changes) => changed(teams, changes)) : []),
  ];
  const choices = menu({ title, about, text: 'The teams are ready.', items: () => items });
  return view({
    title,
    screen: { name: 'teams', teams, menu: choices },
    plain: () => [choices, tell()].flat(),
  });
}

function pairItems(teams: TeamSetup): MenuItem[] {
  const matchup = paired(teams.squads);
  const renew = (): Work => fairMatch(teams, Math.min(matchup.teams.a.length, LIMITS.typedTeamSize));
  const reorder = (team: Team): Work =>
    findBestOrder(matchup, team, (advice) => {
      const order = advice.order.map((place) => at(matchup.teams[team], place));
      const squads = squadsOf({ ...matchup, teams: { ...matchup.teams, [team]: order } });
      return changed(teams, { squads, advice: describeAdvice(advice, team) });
    });
  return [
    ...TEAMS.map((team) => ({
      label: `Best order for ${teamName(team, matchup.names)}`,
      open: () => reorder(team),
    })),
    {
      label: 'Fair match, with new fighters',
      open: () =>
        teams.isTyped && !session.isPiped
          ? askYesOrNo('Fair match', 'Replace the fighters that you entered?', renew)
          : renew(),
    },
  ];
}

export function findBestOrder({ teams }: Matchup, team: Team, done: (advice: Advice) => Steps): Work {
  return work({
    title: 'Tournament · Best order',
    about: "The order is tried against the rival's lineup as it stands.",
    text: 'Trying orders',
    task: 'advise',
    input: { lineups: teams, team },
    done,
  });
}

export function pairOddsInput(squads: readonly Squad[]): TaskInput<'odds'> {
  const { teams } = paired(squads);
  return { cast: teams, lineups: teams, seed: 'odds', effort: 1 };
}

export function describePairOdds({ squads }: TeamSetup, odds: Odds): string {
  return `${describeOdds(odds, paired(squads).names)} ${describeMethod(odds)}`;
}

function pairOdds(teams: TeamSetup): Work {
  return work({
    title: 'Odds',
    text: 'Working out the odds',
    task: 'odds',
    input: pairOddsInput(teams.squads),
    done: (odds) => page('Odds', [...(teams.advice ? [teams.advice] : []), describePairOdds(teams, odds)]),
  });
}

export function startContest(teams: TeamSetup, resultsOnly?: boolean): Steps {
  if (teams.isLeague) return startLeague(teams, resultsOnly);
  return newGame(tournament, { ...paired(teams.squads), seed: teams.nextSeed() }, resultsOnly);
}
