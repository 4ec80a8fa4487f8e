// Into a game of any kind, and on from its ending.

import { oddsInputAt } from '../analysis/odds/calculator';
import type { LeagueWithOdds } from '../analysis/odds/forecast';
import type { Series } from '../arena/draft/series';
import { appearancesIn, playMatch } from '../arena/league';
import type { Squad } from '../arena/species';
import { latestState, type Tournament, verdictOf } from '../arena/tournament';
import { InputError } from '../core/input-error';
import { at } from '../core/lists';
import type { Frame } from '../core/moment';
import type { DungeonFrame } from '../dungeon/rule-set';
import { draft } from '../games/draft/game';
import { packGame } from '../games/dungeon/coach';
import { type DungeonGame, isDungeon } from '../games/dungeon/game';
import { type Engine, type Game, opensNextStep, type Setup } from '../games/game';
import { dungeonNamed } from '../games/index';
import type { LeagueFrame } from '../games/league/game';
import type { TournamentFrame } from '../games/tournament/game';
import { Seat } from '../link/seat';
import {
  lastFrame,
  momentsOf,
  readRecording,
  type Recording,
  recordingOf,
  startingParty,
} from '../storage/recording';
import { playOnFrom } from '../storage/resume';
import { Run } from '../storage/run';
import { freshSeed } from '../storage/seeds';
import { report, reportLosers } from '../text/arena/narrator';
import { describeSquad } from '../text/arena/rounds';
import { describeChampion, describeCourse } from '../text/arena/summary';
import { answerLines, type Review, reviewLines } from '../text/coach/reports';
import { describeRecap } from '../text/draft/review';
import { resultsSheet } from '../text/league/handout';
import { dayName, describeMatch } from '../text/league/matches';
import { roughChance } from '../text/odds';
import { beginDungeon } from './dungeons';
import { saveTable } from './files';
import { onScreen, session } from './session';
import {
  menu,
  type Menu,
  type MenuItems,
  type Next,
  type Page,
  page,
  type Play,
  playStep,
  type Replay,
  type Steps,
  view,
  type Work,
  work,
} from './step';

export interface FinishedGame {
  readonly game: Game;
  readonly header: Setup;
  readonly frame: Frame;
  /** Without one, no replay is offered. */
  readonly file?: string;
  /** The whole of it, for the review. */
  readonly recording: () => Recording | Promise<Recording>;
  readonly isAssisted?: boolean;
  /** A rematch is told as briefly. */
  readonly resultsOnly?: boolean;
  /** Where it was played between two machines, as a rematch is too. */
  readonly seat?: Seat;
}

/** What can be asked of a game that has been played, besides another game and its replay. */
const ENDING_ITEMS: Readonly<Record<Engine, (frame: never) => MenuItems>> = {
  classic: ({ state }: DungeonFrame) => [
    !session.isPiped && {
      label: 'On to Expedition',
      isDefault: state.phase === 'won',
      open: () => beginDungeon(dungeonNamed('expedition')),
    },
  ],
  campaign: () => [],
  // Plain mode has just told the recap.
  draft: ({ state }: Frame<Series>) => [onScreen() && { label: 'Recap', open: () => draftRecap(state) }],
  tournament: ({ state }: TournamentFrame) => [
    { label: 'Loser pile', open: () => loserPile(state) },
    !onScreen() && { label: 'Turning point', open: () => turningPoint(state) },
  ],
  league: ({ state }: LeagueFrame) => [
    { label: 'Matches of one team', open: () => teamMatchesMenu(state) },
    {
      label: 'Save the table as CSV',
      open: () => saveStandings(state),
    },
  ],
};

/** With a new seed, unless one is given. */
export function newGame<Given extends Setup>(
  game: Game<Frame, unknown, Given>,
  setup: Omit<Given, 'seed'> & { readonly seed?: string },
  resultsOnly?: boolean,
): Play {
  return play(
    Run.start(game, { ...setup, seed: setup.seed ?? freshSeed() } as Given, session.save),
    resultsOnly,
  );
}

export function againWithSeed(recording: Recording, changes = challengeIn(recording)): Play {
  const { game, header } = recording;
  return newGame(game, { ...game.setupOf(header, recording.momentAt(0).frame), ...changes });
}

export function play(run: Run, resultsOnly?: boolean): Play {
  return { ...playStep(run, () => ending({ ...finished(run), resultsOnly })), resultsOnly };
}

export function replay(recording: Recording): Replay {
  return { kind: 'replay', title: 'Replay', lasts: 'game', recording };
}

export function finished(run: Run): FinishedGame {
  if (run instanceof Seat && run.end.run) return { ...finished(run.end.run), seat: run };
  const { game, header, moment, file, isAssisted } = run;
  // A file that the last moves did not reach holds less than the run does.
  const recording = (): Recording | Promise<Recording> =>
    file && !run.warning ? readRecording(file) : recordingOf(run);
  return { game, header, frame: moment.frame, file, isAssisted, recording };
}

export function ending(game: FinishedGame): Next {
  if (session.mode === 'script') return 'quit';
  return menu({
    title: 'The end',
    lasts: 'game',
    text: `${game.isAssisted ? 'An assisted run is not ranked. ' : ''}What next?`,
    items: () => endingItems(game),
  });
}

/** `more` is what only the game's own screen can offer. */
export function endingItems(
  { game, header, frame, file, resultsOnly, recording, seat }: FinishedGame,
  more: MenuItems = [],
): MenuItems {
  const { seed, difficulty = 0, challenge } = header;
  const again = (changes: Partial<Setup>): Play =>
    newGame(game, { ...game.setupOf(header, frame), seed: undefined, ...changes }, resultsOnly);
  const sameSeed = async (): Promise<Play> =>
    again({ seed, ...(challenge && challengeIn(await recording())) });
  const review = isDungeon(game) && { label: 'Review', open: async () => reviewStep(await recording()) };
  const share = { label: 'Share', open: async () => shareStep(await recording()) };
  return [
    !session.isPiped && review,
    opensNextStep(game, header, frame) && {
      label: `Try difficulty ${difficulty + 1}`,
      open: () => again({ difficulty: difficulty + 1, party: partyOf(frame as DungeonFrame) }),
    },
    {
      label: isDungeon(game) ? 'New game' : 'Rematch',
      open: seat ? async () => (await import('./link')).rematch(seat) : () => again({}),
    },
    isDungeon(game) && { label: 'Same seed again', open: sameSeed },
    ...ENDING_ITEMS[game.engine](frame as never),
    ...more,
    file !== undefined && { label: 'Replay in full', open: async () => replay(await readRecording(file)) },
    !session.isPiped && share,
    { label: 'Main menu', open: () => 'home' },
    // A script may be typing the other numbers.
    session.isPiped && review,
    session.isPiped && share,
  ];
}

/** The fallen too. A script gets the usual party, which is the one that its commands were written for. */
function partyOf({ state: { party, fallen } }: DungeonFrame): string[] | undefined {
  return session.isPiped ? undefined : [...party.members, ...fallen].map(({ kind }) => kind);
}

/** Another try at a challenge is still one, with the same party. */
function challengeIn(recording: Recording): Partial<Setup> {
  const { challenge } = recording.header;
  return challenge ? { challenge, party: startingParty(recording) } : {};
}

export async function shareStep(recording: Recording): Promise<Steps> {
  return (await import('./share')).share(recording);
}

/** The review of a dungeon, or the recap of a draft. */
export function reviewStep(recording: Recording): Work {
  const { game } = recording;
  if (game.engine === 'draft') return draftRecap(lastFrame(recording).state as Series);
  if (!isDungeon(game)) throw new InputError('only a dungeon or a draft has a review');
  return goingOver(game, recording, (review) =>
    view({
      title: 'Review',
      screen: { name: 'review', recording, review },
      plain: () => reviewMenu(recording, review),
    }),
  );
}

export function goingOver(game: DungeonGame, recording: Recording, done: (review: Review) => Steps): Work {
  return work({
    title: 'Review',
    about: 'The coach plays every round again, knowing only what you knew then.',
    picture: 'camp',
    text: 'Going over the run',
    task: 'review',
    input: packGame(game, momentsOf(recording)),
    done,
  });
}

export function playOn(recording: Recording, move: number): Play {
  return play(playOnFrom(recording, move, session.save));
}

function reviewMenu(recording: Recording, review: Review): Steps {
  const items = review.moments.flatMap((moment, place) => [
    { label: `Try number ${place + 1} again`, open: () => playOn(recording, moment.move) },
    { label: `Answer to number ${place + 1}`, open: () => page('Answer', answerLines(moment)) },
  ]);
  const told = page('Review', reviewLines(review, true));
  return items.length > 0
    ? [told, menu({ title: 'Review', text: 'Can you do better?', items: () => items })]
    : told;
}

export function loserPile(tournament: Tournament): Page {
  const losers = [...latestState(tournament).losers].map(({ creature }) => creature.species);
  return page('The loser pile', reportLosers(tournament), losers);
}

export function saveStandings(league: LeagueWithOdds): Steps {
  return saveTable('League', 'standings.csv', resultsSheet(league));
}

function draftRecap(series: Series): Work {
  const title = `${draft.name} · Recap`;
  return work({
    title,
    text: 'Trying every order',
    picture: 'draft',
    task: 'draftRecap',
    input: series,
    done: (reviews) => page(title, describeRecap(series, reviews), 'draft'),
  });
}

function turningPoint(tournament: Tournament): Work {
  const { teams, names, start, rounds } = tournament;
  const states = [start, ...rounds.map(({ state }) => state)];
  const verdict = verdictOf(latestState(tournament)) ?? 'draw';
  const title = 'Turning point';
  return work({
    title,
    text: 'Working out the odds',
    task: 'oddsOfEach',
    input: states.map((state) => oddsInputAt(teams, state)),
    done: (odds) =>
      page(title, [describeCourse(verdict, rounds, odds, names), ...describeChampion(start, rounds, names)]),
  });
}

function teamMatchesMenu(league: LeagueWithOdds): Menu {
  const matchesOf = ({ name }: Squad, team: number): MenuItems =>
    at(appearancesIn(league), team)
      .filter(({ outcome }) => outcome)
      .map(({ index, side }) => ({
        label: `${dayName(at(league.fixtures, index))}: ${describeMatch(league, index)} The chance of ${name} was ${roughChance(at(league.odds, index), side)}.`,
        open: () => page('Match', report(playMatch(league, index))),
      }));
  const items = league.squads.map((squad, team) => ({
    label: squad.name,
    open: () =>
      menu({
        title: 'League · Matches',
        text: `${describeSquad(squad)} Hear which match?`,
        items: () => matchesOf(squad, team),
      }),
  }));
  return menu({ title: 'League · Teams', text: 'Which team?', items: () => items });
}
