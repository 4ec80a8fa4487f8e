import { create } from 'zustand';
import { InputError } from '../../core/input-error';
import { type Frame, joined, type Moment } from '../../core/moment';
import type { Size } from '../../dungeon/level';
import { loadSettings, session } from '../../flows/session';
import { afterSteps, type Next, type Page, type Trail } from '../../flows/step';
import { mainMenu } from '../../flows/title';
import {
  endedSecondTry,
  type OpenQuestion,
  type PlayedTurn,
  playTurn,
  type SecondTry,
} from '../../flows/turn';
import type { Seat } from '../../link/seat';
import type { Run } from '../../storage/run';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings';
import { extendLog } from '../../text/narrator';
import { capitalised, type Message, say } from '../../text/words';
import type { Illustration } from '../graphics/illustrations';
import { keyRouter } from '../kit/keys/router';
import { type Capabilities, SMALLEST } from '../terminal/capabilities';

/** A page over the screen. One that a screen makes itself may have any illustration. */
export interface ShownPage extends Omit<Page, 'kind'> {
  readonly startAtEnd?: boolean;
  readonly illustration?: Illustration;
}

/** The game that is open, as far as it has been played. */
export interface OpenGame {
  readonly run: Run;
  readonly moment: Moment;
  /** The frame that the last command was given in. */
  readonly before?: Frame;
  /** Counts the actions, so that each prompt can be told from the last. */
  readonly turn: number;
  readonly log: readonly Message[];
  /** From the end of the round that the run was played on from. */
  readonly secondTry?: SecondTry;
  /** What the player is being asked before a command is played. */
  readonly question?: OpenQuestion;
}

export interface AppState extends Capabilities {
  readonly size: Size;
  readonly settings: Settings;
  /** A new list after every choice, so that a menu knows to ask for its items again. */
  readonly trail: Trail;
  readonly page?: ShownPage;
  /** Shown until the next key. */
  readonly notice?: string;
  /** Shown for as long as the game can't be saved. */
  readonly warning?: string;
  readonly game?: OpenGame;
}

/** A game's own moves are made in slices of this length, so that keys are heard in between. */
const SLICE_MS = 25;

export const useAppStore = create<AppState>(() => ({
  size: SMALLEST,
  depth: 4,
  unicode: true,
  settings: DEFAULT_SETTINGS,
  trail: [],
}));

const { getState, setState } = useAppStore;

/** What the files of the present choice had to warn of. */
let warnings: Message[] = [];

function start(first?: () => Next | Promise<Next>): void | Promise<void> {
  session.notify = tell;
  session.warn = (text) => void warnings.push(say(text, 'gold'));
  loadSettings();
  return choose(first ?? (() => 'home'));
}

/** Does what the player chose in a menu or a question, and goes where that leads. */
function choose(open: () => Next | Promise<Next>): void | Promise<void> {
  return attempt(() => {
    const next = open();
    return next instanceof Promise ? keyRouter.holdDuring(next.then(follow)) : follow(next);
  });
}

function follow(next: Next): void {
  const { trail: old, game } = getState();
  const steps = typeof next === 'object' ? [next].flat() : [];
  const opened = steps.filter((step) => step.kind !== 'page');
  const reached =
    next === 'back' ? old.slice(0, -1) : typeof next === 'string' ? [] : afterSteps(old, opened);
  const trail = reached.length > 0 ? reached : [mainMenu()];
  const run = trail.find((step) => step.kind === 'play')?.run;
  const warned = warnings.length > 0 ? { title: 'Warnings', messages: warnings } : undefined;
  warnings = [];
  setState((state) => ({
    trail,
    settings: session.settings,
    page: steps.find((step) => step.kind === 'page') ?? warned ?? state.page,
    ...(run !== game?.run && {
      notice: game?.run.close() ?? state.notice,
      game: run && { run, moment: run.moment, turn: 0, log: run.log },
      warning: run?.warning,
    }),
  }));
}

/** Runs something that the player's input may make fail, and shows the reason if it does. */
function attempt(work: () => void | Promise<void>): void | Promise<void> {
  const explain = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    const messages = [...warnings.splice(0), ...error.causes.map((text) => say(text))];
    // What names a file is too long for the heading, and must keep its letter case.
    if (/[:;]/.test(error.message) || !fitsHeading(error.message))
      showPage({ title: 'That did not work', messages });
    else notify(capitalised(error.message));
  };
  try {
    return work()?.catch(explain);
  } catch (error) {
    return explain(error);
  }
}

function fitsHeading(text: string): boolean {
  return text.length <= SMALLEST.width - 2;
}

function tell(text: string): void {
  if (fitsHeading(text)) notify(text);
  else showPage({ title: 'Note', messages: [say(text)], picture: 'camp' });
}

function showPage(page: ShownPage | undefined): void {
  setState({ page });
}

function notify(notice: string | undefined): void {
  if (notice !== getState().notice) setState({ notice });
}

/** Plays commands as one turn. A command that is not legal does nothing, and a dear one is asked about first. */
function act(...commands: readonly string[]): void {
  takeTurn((run) => playTurn(run, commands, 'person'));
}

function answer(isYes: boolean): void {
  const command = getState().game?.question?.command;
  takeTurn((run) => playTurn(run, isYes && command ? [command] : [], 'confirmed'));
}

/** For a game that plays itself: its moves until one `isEnough`, or as many as a slice has time for. */
function playOwnMoves(isEnough: (moment: Moment) => boolean): void {
  const deadline = performance.now() + SLICE_MS;
  takeTurn((run) => {
    const moments: Moment[] = [];
    run.playOwnMoves((moment) => {
      moments.push(moment);
      return isEnough(moment) || performance.now() > deadline;
    });
    return { moments };
  });
}

/** For a draft between two machines: says how the link stands, and goes on to the next moment if the screen is ready for it. */
function hearLink(seat: Seat, isReady: boolean): void {
  if (seat !== getState().game?.run) return;
  const news = isReady && seat.takeNews();
  if (news) takeTurn(() => ({ moments: [news] }));
  else if (seat.warning !== getState().warning) setState({ warning: seat.warning });
}

function takeTurn(play: (run: Run) => PlayedTurn): void {
  const { game } = getState();
  if (!game) return;
  const { moments, question } = play(game.run);
  if (moments.length === 0) {
    if (question !== game.question) setState({ game: { ...game, question } });
    return;
  }
  const { run, turn } = game;
  const log = extendLog(
    game.log,
    moments.flatMap((moment) => run.game.narrator.log(moment)),
  );
  setState({
    game: {
      run,
      moment: joined(moments),
      before: game.moment.frame,
      turn: turn + 1,
      log,
      question,
      secondTry: endedSecondTry(run) ?? game.secondTry,
    },
    warning: run.warning,
  });
}

/** Everything that changes the store. */
export const actions = {
  start,
  follow,
  choose: (open: () => Next | Promise<Next>): void => void choose(open),
  attempt: (work: () => void): void => void attempt(work),
  back: (): void => follow('back'),
  home: (): void => follow('home'),
  showPage,
  notify,
  act,
  answer,
  playOwnMoves,
  hearLink,
};
