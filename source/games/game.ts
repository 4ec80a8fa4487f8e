import type { Frame, Moment } from '../core/moment';
import type { Size } from '../dungeon/level';
import { type Challenge, compareResults, describeChallenge } from '../text/challenge';
import type { Narrator } from '../text/narrator';

export const RESULTS = ['won', 'lost', 'a', 'b', 'draw', 'finished'] as const;

/** The results that History can be narrowed to. */
export const RESULT_FILTERS = ['won', 'lost', 'unfinished'] as const;

/** The kinds of rules. Flows and screens have a table by these, so one that is missing there does not compile. */
export type Engine = 'classic' | 'campaign' | 'tournament' | 'draft' | 'league';

export interface End {
  readonly result: (typeof RESULTS)[number];
  readonly score: number;
  /** The winner's name, where there were more sides than `a` and `b`. */
  readonly winner?: string;
}

/** What a game is started from, as far as a run file's header holds it. A game may need more. */
export interface Setup {
  readonly seed: string;
  readonly size?: Size;
  /** The step of the ladder, in a game that has one. */
  readonly difficulty?: number;
  /** One of the game's `editions`, if not the default. */
  readonly edition?: number;
  /** The classes of a campaign's party, if not its usual one. The player may still change it. */
  readonly party?: readonly string[];
  /** The policy of the bot that played the game, if one did. */
  readonly bot?: string;
  /** The result to beat, if a challenge code started the game. */
  readonly challenge?: Challenge;
}

/** What a reader made of one record. `stored` is its own note for reading the next. */
export interface ParsedRecord<Shown extends Frame = Frame, Event = unknown> {
  readonly moment: Moment<Shown, Event>;
  readonly stored?: unknown;
}

/** Turns a record that was written in some format version into a moment of today, or throws at damage. */
export interface Reader<Shown extends Frame = Frame, Event = unknown> {
  read(
    record: unknown,
    version: number,
    previous: ParsedRecord<Shown, Event> | undefined,
    setup: Setup,
  ): ParsedRecord<Shown, Event>;
  /** Throws if the rules could not go on from this frame, or would offer other commands than it does. */
  checkPlayable?(frame: Shown): void;
}

/** One kind of game: all that storage, history, the menus, replays and the drivers need to know of it. */
export interface Game<Shown extends Frame = Frame, Event = unknown, Given extends Setup = Setup> {
  readonly id: string;
  /** `game` in a run file's header and in `history --json`. Where that is not the id, the id is its `rules`. */
  readonly family: string;
  /** The rules that the game is played by, and so its screens. Several games may have them in common. */
  readonly engine: Engine;
  readonly name: string;
  /** The game's entry in the plain menu, and the few words beside its name on the screen. */
  readonly label: string;
  readonly note: string;
  /** How the score comes about. Only a game that has this is ranked. */
  readonly scoring?: string;
  /** The rule that each difficulty adds, from 1, if the game has a ladder. */
  readonly ladder?: readonly string[];
  /** The editions that can be played, the default first, if the game is ever retuned. */
  readonly editions?: readonly number[];
  readonly narrator: Narrator<Shown, Event>;

  start(setup: Given): Moment<Shown, Event>;
  /** The command must be one of the frame's `actions`. */
  play(frame: Shown, command: string): Moment<Shown, Event>;
  /** Whether the next move is the game's own. */
  playsItself?(frame: Shown): boolean;
  /** The game's own move, if that is not just the first of the `actions`. Choosing it may be slow. */
  ownMove?(frame: Shown): string | undefined;
  end(frame: Shown): End | undefined;
  /** What it takes to start the same game again, if the header and any first frame tell. */
  setupOf(header: Setup, opening: Shown | undefined): Given | undefined;
  /** A stored mod's game is whole only with the content that its run holds. */
  withContentOf?(frame: Shown): Game<Shown, Event, Given>;
  /** The names of the teams, `a` first. They go into the header, for History to show. */
  teamsIn?(opening: Shown): readonly string[] | undefined;

  /** A moment as a record. Without a previous frame, the record has to stand alone. */
  write(moment: Moment<Shown, Event>, previous: Shown | undefined): object;
  /** The reader is loaded on demand, because schemas are slow to build and a new game needs none. */
  reader(): Promise<Reader<Shown, Event>>;
}

/** Whether a game that ended so opens a step of its ladder above the one that it was played at. */
export function opensNextStep(game: Game, { difficulty = 0 }: Setup, frame: Frame): boolean {
  return game.end(frame)?.result === 'won' && difficulty < (game.ladder?.length ?? 0);
}

/** What there is to say of a run's challenge at this frame, if it has one: the result to beat, or who did better. */
export function challengeLines(game: Game, { challenge }: Setup, frame: Frame, assisted?: boolean): string[] {
  if (!challenge) return [];
  const end = game.end(frame);
  if (!end) return [describeChallenge(challenge)];
  return [
    compareResults({ result: end.result === 'won' ? 'won' : 'lost', score: end.score, assisted }, challenge),
  ];
}

/** A header from before editions were noted there belongs to the oldest. */
export function editionOf(game: Pick<Game, 'editions'> | undefined, header: Setup): number | undefined {
  return header.edition ?? (game?.editions && Math.min(...game.editions));
}

/** The format of the run files that this build writes. */
export const VERSION = 2;

/** For each old version in which a game's records differ, the step from it to the next. */
export type Upgrades<Stored> = Readonly<Partial<Record<number, (stored: Stored) => Stored>>>;

export function upgraded<Stored>(stored: Stored, version: number, upgrades: Upgrades<Stored>): Stored {
  if (version >= VERSION) return stored;
  return upgraded(upgrades[version]?.(stored) ?? stored, version + 1, upgrades);
}
