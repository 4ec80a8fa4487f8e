// Entering and editing teams. The full screen has an editor of its own; these questions are plain mode's.

import { type Fighter, type Species, type Squad, TEAMS } from '../arena/species';
import { LIMITS } from '../core/limits';
import { at } from '../core/lists';
import { parseSpecies, speciesCalled, withBestiary } from '../import/species-names';
import { parseName, parseWhole } from '../import/values';
import { freshDice } from '../storage/seeds';
import { TOURNAMENT_RULES } from '../text/arena/narrator';
import { describeFighter, describeSquad } from '../text/arena/rounds';
import { speciesSummary } from '../text/arena/species';
import { LEAGUE_RULES } from '../text/league/table';
import {
  ask,
  askWhole,
  type Menu,
  menu,
  type MenuItem,
  type Next,
  page,
  type Page,
  type PictureName,
  type Question,
  type Steps,
  type View,
  view,
} from './step';
import {
  EMPTY_PAIR,
  freeTeamName,
  numberedName,
  withEntries,
  withRandomTeam,
  withTeamName,
} from './team-edits';
import type { TeamSetup } from './teams';

type Squads = readonly Squad[];

export interface TeamEntry {
  readonly isLeague: boolean;
  readonly species: readonly Species[];
  /** How many teams there are to be, and how many fighters in each. */
  readonly count: number;
  readonly size: number;
  readonly done: (squads: Squads) => Steps;
}

export interface TeamEditing {
  readonly teams: TeamSetup;
  readonly done: (squads: Squads) => View;
}

export function setUpHeading(isLeague: boolean): { title: string; about: string; picture: PictureName } {
  return isLeague
    ? { title: 'League · Set-up', about: LEAGUE_RULES, picture: 'arena' }
    : { title: 'Tournament · Set-up', about: TOURNAMENT_RULES, picture: 'arena' };
}

export function askForTeamCount(then: (count: number) => Next): Question {
  const range = { least: TEAMS.length, most: LIMITS.leagueTeams, offer: 4 };
  return askWhole({ ...setUpHeading(true), text: 'How many teams?' }, range, then);
}

export function askForTeamSize(isLeague: boolean, then: (size: number) => Next): Question {
  const range = { least: 1, most: LIMITS.typedTeamSize, offer: 3 };
  return askWhole({ ...setUpHeading(isLeague), text: 'How many fighters per team?' }, range, then);
}

export function typeTeams(isLeague: boolean, species: readonly Species[], done: TeamEntry['done']): Question {
  const withCount = (count: number): Question =>
    askForTeamSize(isLeague, (size) => entryView({ isLeague, species, count, size, done }));
  return isLeague ? askForTeamCount(withCount) : withCount(TEAMS.length);
}

function entryView(entry: TeamEntry): View {
  const { title } = setUpHeading(entry.isLeague);
  const introduction = page(title, [
    ...listTypes(entry.species),
    'Instead of a type: random fills the team, back takes the last fighter out, help repeats this list.',
  ]);
  return view({
    title,
    lasts: 'question',
    screen: { name: 'team-entry', ...entry },
    plain: () => [introduction, askForMissing(entry, entry.isLeague ? [] : EMPTY_PAIR)].flat(),
  });
}

/** The next thing that is missing: a fighter or, once all teams so far are full, the name of another. */
function askForMissing(entry: TeamEntry, squads: Squads): Steps {
  const { species, count, size } = entry;
  const goOn = (next: Squads): Steps => askForMissing(entry, next);
  const team = squads.findIndex(({ entries }) => entries.length < size);
  if (team < 0)
    return squads.length === count ? entry.done(squads) : askForTeamName(squads, squads.length, goOn);
  const { name, entries } = at(squads, team);
  const add = (fighter: Fighter): Steps => goOn(withEntries(squads, team, [...entries, fighter]));
  const question = askForFighter(entries, species, add);
  return {
    ...question,
    text: `${name}, fighter ${entries.length + 1} of ${size}: which type? (a number or a name)`,
    offer: 'random',
    answer: (typed) =>
      /^r(andom)?$/i.test(typed)
        ? goOn(withRandomTeam(squads, team, size, species, freshDice()))
        : question.answer(typed),
  };
}

/** Just past the last team, it begins a new one. */
function askForTeamName(squads: Squads, team: number, then: (squads: Squads) => Next): Question {
  return ask({
    title: 'Team name',
    text: `The name of team ${team + 1}?`,
    field: 'name',
    offer: squads[team]?.name ?? freeTeamName(squads),
    answer: (name) => then(withTeamName(squads, team, parseName(name))),
  });
}

/** One more for a team that has these others. */
function askForFighter(
  others: readonly Fighter[],
  species: readonly Species[],
  then: (fighter: Fighter) => Next,
): Question {
  return ask({
    title: 'Type',
    text: 'Which type? (a number or a name; help lists them)',
    field: 'word',
    help: listTypes(withBestiary(species)),
    answer(typed) {
      const type = parseCreatureAnswer(typed, species);
      return askForFighterName({ species: type, name: numberedName(type, others) }, then);
    },
  });
}

function askForFighterName({ species, name }: Fighter, then: (fighter: Fighter) => Next): Question {
  const answer = (typed: string): Next => then({ species, name: parseName(typed) });
  return ask({ title: 'Name', text: 'Its name?', field: 'name', offer: name, lasts: 'once', answer });
}

/** A page among the questions, which must outlast it. */
export function creaturesView(species: readonly Species[]): View {
  const title = 'The creatures';
  const plain = (): Page => page(title, listTypes(withBestiary(species)));
  return view({ title, lasts: 'question', screen: { name: 'creatures', species }, plain });
}

function listTypes(species: readonly Species[]): string[] {
  return species.map((each, index) => `${index + 1}. ${speciesSummary(each)}`);
}

/** By its number, its name, or first letters that no other type has. */
export function parseCreatureAnswer(answer: string, species: readonly Species[]): Species {
  const all = withBestiary(species);
  if (/^\d+$/.test(answer)) return at(all, parseWhole(answer, 1, all.length, 'the type') - 1);
  const begun = all.filter(({ name }) => name.toLowerCase().startsWith(answer.toLowerCase()));
  return (
    speciesCalled(answer, species) ?? (begun.length === 1 ? at(begun, 0) : parseSpecies(answer, species))
  );
}

export function editTeams(teams: TeamSetup, done: TeamEditing['done']): View {
  const editing = { teams, done };
  return view({
    title: 'Editing',
    screen: { name: 'team-editor', ...editing },
    plain: () => whichTeam(editing),
  });
}

function whichTeam(editing: TeamEditing): Menu {
  const items = editing.teams.squads.map(({ name }, team) => ({
    label: name,
    open: () => whatToChange(editing, team),
  }));
  return menu({ title: 'Editing', text: 'Edit which team?', items: () => items });
}

function whatToChange({ teams, done }: TeamEditing, team: number): Steps {
  const { squads, species } = teams;
  const { entries } = at(squads, team);
  // Each change goes into the menus beneath at once, so that no way back loses it.
  const change = (next: Squads): Steps => {
    const editing = { teams: { ...teams, squads: next }, done };
    const beneath = [done(next).plain()].flat().filter(({ kind }) => kind === 'menu');
    return [...beneath, whichTeam(editing), whatToChange(editing, team)].flat();
  };
  const put = (next: readonly Fighter[]): Steps => change(withEntries(squads, team, next));
  /** `edit` gets the team without the chosen fighter, and the way to put a fighter into that. */
  const withOne = (
    label: string,
    edit: (
      fighter: Fighter,
      others: readonly Fighter[],
      insert: (fighter: Fighter, place?: number) => Steps,
    ) => Steps,
  ): MenuItem => {
    const items = entries.map((fighter, place) => {
      const others = entries.toSpliced(place, 1);
      const insert = (one: Fighter, where = place): Steps => put(others.toSpliced(where, 0, one));
      return { label: describeFighter(fighter), open: () => edit(fighter, others, insert) };
    });
    return {
      label,
      open: () => menu({ title: label, lasts: 'question', text: 'Which fighter?', items: () => items }),
    };
  };
  const places = { least: 1, most: entries.length, offer: 1 };
  const items = [
    { label: 'Done', open: () => done(squads) },
    withOne('Replace a fighter', (_, others, insert) => askForFighter(others, species, insert)),
    withOne('Name a fighter', (fighter, _, insert) => askForFighterName(fighter, insert)),
    { label: 'Name the team', open: () => askForTeamName(squads, team, change) },
    entries.length < LIMITS.typedTeamSize && {
      label: 'Add a fighter',
      open: () => askForFighter(entries, species, (fighter) => put([...entries, fighter])),
    },
    entries.length > 1 &&
      withOne('Move a fighter', (fighter, _, insert) =>
        askWhole({ title: 'Place', text: 'To which place?' }, places, (place) => insert(fighter, place - 1)),
      ),
    entries.length > 1 && withOne('Remove a fighter', (_, others) => put(others)),
  ];
  const title = 'Editing a team';
  return [
    page(title, [describeSquad(at(squads, team))]),
    menu({ title, text: 'What to change?', items: () => items }),
  ];
}
