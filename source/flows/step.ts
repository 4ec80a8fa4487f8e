// Menus, questions and pages as data. The full screen and plain mode each show any of them.

import type { Species } from '../arena/species';
import type { Content } from '../campaign/model/content';
import { InputError } from '../core/input-error';
import { parseWhole } from '../import/values';
import type { TaskInput, TaskName, TaskResult } from '../jobs/tasks';
import type { HistoryFilter } from '../storage/history';
import type { Recording } from '../storage/recording';
import type { Run } from '../storage/run';
import type { Review } from '../text/coach/reports';
import { type Message, say } from '../text/words';
import type { TeamEditing, TeamEntry } from './team-editor';
import type { TeamSetup } from './teams';

/** The illustrations that a step can ask for, or these creatures in a row. */
export type PictureName = 'title' | 'dungeon' | 'camp' | 'arena' | 'odds' | 'draft' | 'fame';
type Picture = PictureName | readonly Species[];

interface AnyStep {
  /** The heading on the screen. A menu or a view takes the place of an earlier one with the same title. */
  readonly title: string;
  /** What the help says. */
  readonly about?: string;
  readonly picture?: Picture;
  /**
   * How long the way back leads through this step: `once`, until it is answered; `question`, until the questions
   * that follow it are too; `game`, until another game opens. Without it, until the player leaves it.
   */
  readonly lasts?: 'once' | 'question' | 'game';
}

export interface MenuItem {
  readonly label: string;
  readonly note?: string;
  /** Without it, the item's place from 1. */
  readonly number?: number;
  readonly isDefault?: boolean;
  /** May throw an InputError, which is shown while the menu stays. */
  readonly open: () => Next | Promise<Next>;
}

/** Items that don't apply may be left as false. */
export type MenuItems = readonly (MenuItem | false | undefined)[];

export interface Menu extends AnyStep {
  readonly kind: 'menu';
  /** The line over the items, and the one that the screen has instead, if that differs. */
  readonly text: string;
  readonly motto?: string;
  /** What the screen shows over that line, such as a card. */
  readonly lines?: readonly string[];
  /** What the menu waits for, and goes on with by itself. `cancel` is called when it is left, in whatever way. */
  readonly awaits?: { readonly next: Promise<Next>; readonly cancel: () => void };
  /** Asked for anew whenever the player comes back. */
  readonly items: () => MenuItems;
}

export interface Question extends AnyStep {
  readonly kind: 'question';
  readonly text: string;
  /** What is typed. Any word could be a `name` or a `path`, so in plain mode no single letter is a command there. */
  readonly field: 'word' | 'name' | 'path' | 'yes-or-no' | { readonly least: number; readonly most: number };
  /** What a blank answer stands for. */
  readonly offer?: string;
  /** For plain mode: the lines before the question, and those that `help` gives. */
  readonly news?: () => readonly string[];
  readonly help?: readonly string[];
  /** Gets the answer trimmed. May throw an InputError, which is shown while the question stays. */
  readonly answer: (text: string) => Next | Promise<Next>;
}

export interface Page extends AnyStep {
  readonly kind: 'page';
  readonly messages: readonly Message[];
}

/** A long computation, behind a progress bar. */
export interface Work<Name extends TaskName = TaskName> extends AnyStep {
  readonly kind: 'work';
  readonly text: string;
  readonly task: Name;
  readonly input: TaskInput<Name>;
  done(result: TaskResult<Name>): Steps;
}

/** `after` is for plain mode: on the screen, a game's ending is one of its own screens. */
export interface Play extends AnyStep {
  readonly kind: 'play';
  readonly run: Run;
  readonly resultsOnly?: boolean;
  /** Nobody is there to be taught the game. */
  readonly isUnattended?: boolean;
  readonly after: () => Next;
}

export interface Replay extends AnyStep {
  readonly kind: 'replay';
  readonly recording: Recording;
  /** For a viewer who has not come by the way back, what the key bar calls it. */
  readonly backLabel?: string;
  readonly after?: () => Next;
}

/** Something for which the full screen has a screen of its own, and what plain mode shows in its place. */
export interface View extends AnyStep {
  readonly kind: 'view';
  readonly screen:
    | { readonly name: 'keys' }
    | { readonly name: 'creatures' | 'duel-table'; readonly species: readonly Species[] }
    | { readonly name: 'history'; readonly filter: HistoryFilter }
    | { readonly name: 'review'; readonly recording: Recording; readonly review: Review }
    | { readonly name: 'codex'; readonly title: string; readonly content: Content }
    | { readonly name: 'teams'; readonly teams: TeamSetup; readonly menu: Menu }
    | ({ readonly name: 'team-editor' } & TeamEditing)
    | ({ readonly name: 'team-entry' } & TeamEntry);
  readonly plain: () => Steps;
}

export type Step = Menu | Question | Page | Work | Play | Replay | View;

/** Several are opened one over the other. */
export type Steps = Step | readonly Step[];

/** Where a choice leads. With nothing, it is done, and the player is back at the menu or screen that asked. */
export type Next = Steps | 'back' | 'home' | 'quit' | void;

/** The steps that the way back leads through, the present one last. Pages are only shown, and never on it. */
export type Trail<Kept extends Step = Exclude<Step, Page>> = readonly Kept[];

export const WORDS_FOR_LEAVING =
  'At any question: help says what can be typed, back goes one step back, menu to the main menu, and quit leaves.';

export function afterSteps<Kept extends Step>(trail: Trail<Kept>, opened: readonly Kept[]): Trail<Kept> {
  return opened.length === 0 ? withoutQuestions(trail) : opened.reduce(withStep, trail);
}

function isAsking({ lasts }: Step): boolean {
  return lasts === 'once' || lasts === 'question';
}

function withoutQuestions<Kept extends Step>(trail: Trail<Kept>): Trail<Kept> {
  return trail.slice(0, trail.findLastIndex((step) => !isAsking(step)) + 1);
}

function withStep<Kept extends Step>(trail: Trail<Kept>, step: Kept): Trail<Kept> {
  if (isAsking(step)) return [...trail.filter(({ lasts }) => lasts !== 'once'), step];
  const kept = withoutQuestions(trail);
  if (step.kind === 'play') return [...kept.filter(({ lasts }) => lasts !== 'game'), step];
  const replaced = kept.findIndex(({ title }) => title === step.title);
  return [...(replaced < 0 ? kept : kept.slice(0, replaced)), step];
}

export type NumberedItem = MenuItem & { readonly number: number };

export function numberedItems(items: MenuItems): NumberedItem[] {
  return items.filter((item) => !!item).map((item, place) => ({ number: place + 1, ...item }));
}

export function menu(parts: Omit<Menu, 'kind'>): Menu {
  return { kind: 'menu', ...parts };
}

export function ask(parts: Omit<Question, 'kind'>): Question {
  return { kind: 'question', lasts: 'question', ...parts };
}

export function askWhole(
  parts: Omit<Question, 'kind' | 'field' | 'offer' | 'answer'>,
  { least, most, offer }: { readonly least: number; readonly most: number; readonly offer: number },
  answer: (number: number) => Next,
): Question {
  return ask({
    ...parts,
    text: `${parts.text} (${least} to ${most})`,
    field: { least, most },
    offer: String(offer),
    answer: (text) => answer(parseWhole(text, least, most, 'the answer')),
  });
}

/** The word that an answer is, or begins. A blank answer is the last. */
export function wordIn<const Word extends string>(answer: string, words: readonly Word[]): Word {
  const word = words.findLast((each) => each.startsWith(answer.toLowerCase()));
  if (!word) throw new InputError(`the answer must be ${words.join(' or ')}`);
  return word;
}

export function askYesOrNo(
  title: string,
  text: string,
  yes: () => Next | Promise<Next>,
  no = (): Next => 'back',
): Question {
  const answer = (typed: string): Next | Promise<Next> =>
    wordIn(typed, ['yes', 'no']) === 'yes' ? yes() : no();
  return ask({ title, text, field: 'yes-or-no', offer: 'no', lasts: 'once', answer });
}

export function page(title: string, lines: readonly (string | Message)[], picture?: Picture): Page {
  const messages = lines.map((line) => (typeof line === 'string' ? say(line) : line));
  return { kind: 'page', title, messages, picture };
}

export function work<Name extends TaskName>(parts: Omit<Work<Name>, 'kind'>): Work {
  return { kind: 'work', lasts: 'once', picture: 'arena', ...parts };
}

export function view(parts: Omit<View, 'kind'>): View {
  return { kind: 'view', ...parts };
}

export function playStep(run: Run, after: () => Next): Play {
  return { kind: 'play', title: run.game.name, lasts: 'game', run, after };
}
