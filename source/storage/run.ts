import { at } from '../core/lists';
import type { Frame, Moment } from '../core/moment';
import { isMod } from '../games/campaign/game';
import { isDungeon } from '../games/dungeon/game';
import { type Game, type Setup, VERSION } from '../games/game';
import type { LockedFile } from '../host/host';
import { files, host, warn } from '../host/index';
import { counted, type Message } from '../text/words';
import { newRunPath } from './folder';
import { FORMAT, type RunHeader } from './format';
import { Journal } from './journal';
import type { FilePosition } from './run-file';

const MOVED = { changed: "Something else changed this game's file", full: "This game's file is full" };

interface RunStorage {
  /** Without a file, nothing is stored. */
  readonly file?: LockedFile;
  /** Where the file's records stop, if it has any lines. */
  readonly end?: FilePosition;
  readonly isAssisted?: boolean;
}

/** A game in play, of any kind. Each move is on disk before anyone can show it. */
export class Run<Shown extends Frame = Frame, Event = unknown> {
  /** The moment at which it was opened, and the commands since. */
  readonly opening: Moment<Shown, Event>;
  readonly commands: string[] = [];
  /** Whether it had a hint, or was played on from another run. Such a run is not ranked. */
  isAssisted: boolean;
  /** Where it was played on from a fight: what the other run did in the rest of that round, until the two are compared. */
  firstTry: readonly string[] | undefined;
  /** Hears of the last frame, once that is saved. */
  onEnd: ((frame: Frame) => void) | undefined;
  private readonly journal: Journal | undefined;
  private forgetExit: (() => void) | undefined;
  private unsavedMoves = 0;
  /** The frame that the file ends with, unless the next record has to stand alone. */
  private written: Shown | undefined;

  constructor(
    readonly game: Game<Shown, Event>,
    readonly header: RunHeader,
    public moment: Moment<Shown, Event>,
    /** The end of the log, as it was when the run was opened. */
    readonly log: readonly Message[],
    { file, end, isAssisted = false }: RunStorage = {},
  ) {
    this.opening = moment;
    this.isAssisted = isAssisted;
    if (!file) return;
    const wholeRecords = (): object[] => [{ ...header, version: VERSION }, this.record(undefined)];
    this.journal = new Journal(file, { family: game.family, wholeRecords }, end);
    if (!end?.entry) this.journal.append(...wholeRecords().slice(end ? 1 : 0));
    if (!end?.entry || end.version === VERSION) this.written = moment.frame;
    this.forgetExit = host.onExit(() => warn(this.close()));
  }

  /** With an `opening`, the run does not begin at the game's start, and so is assisted. */
  static start<Shown extends Frame, Event, Given extends Setup>(
    game: Game<Shown, Event, Given>,
    setup: Given,
    save: boolean,
    opening?: Moment<Shown, Event>,
  ): Run<Shown, Event> {
    const { id, family } = game;
    const { seed, size, difficulty = 0, edition = game.editions?.[0], bot, challenge } = setup;
    const rules = id === family ? undefined : id;
    const moment = opening ?? game.start(setup);
    const header: RunHeader = {
      format: FORMAT,
      version: VERSION,
      game: family,
      rules,
      name: isMod(id) && isDungeon(game) ? game.content?.name : undefined,
      seed,
      size,
      difficulty: game.ladder && difficulty,
      edition,
      bot,
      challenge,
      teams: game.teamsIn?.(moment.frame),
      at: host.now(),
    };
    const file = save ? files.create(newRunPath(family)) : undefined;
    return new Run(game, header, moment, game.narrator.log(moment), { file, isAssisted: !!opening });
  }

  get file(): string | undefined {
    return this.journal?.file;
  }

  get isOver(): boolean {
    return this.moment.frame.actions.length === 0;
  }

  /** Whether the next move is the game's own, and not a player's. */
  get playsItself(): boolean {
    return !this.isOver && this.game.playsItself?.(this.moment.frame) === true;
  }

  /** What the player should know about the saving of the last move. */
  get warning(): string | undefined {
    if (this.journal?.fault) return `Not saved: ${this.journal.fault}. Play goes on.`;
    return this.journal?.movedBecause && `${MOVED[this.journal.movedBecause]}, so it now has a new one.`;
  }

  /** Plays and saves a command. One that is not legal gives undefined. */
  play(command: string): Moment<Shown, Event> | undefined {
    if (!this.moment.frame.actions.includes(command)) return undefined;
    this.save([this.advance(command)]);
    return this.moment;
  }

  /** Makes the game's own moves until it has none or `isEnough`, which hears of each, and saves them in one write. */
  playOwnMoves(isEnough: (moment: Moment<Shown, Event>) => boolean): void {
    const records: object[] = [];
    while (this.playsItself) {
      const { frame } = this.moment;
      records.push(this.advance(this.game.ownMove?.(frame) ?? at(frame.actions, 0)));
      if (isEnough(this.moment)) break;
    }
    if (records.length > 0) this.save(records);
  }

  /** The mark is on disk before the hint is shown. Its line has the shape of a move, so that older versions read on. */
  markHint(): void {
    if (this.isAssisted) return;
    this.isAssisted = true;
    this.journal?.append({
      action: null,
      events: [],
      version: VERSION,
      at: host.now(),
      assisted: true,
      hint: true,
    });
  }

  /** Syncs the file and lets it go. Says so if moves are lost. */
  close(): string | undefined {
    if (!this.forgetExit) return undefined;
    this.forgetExit();
    this.forgetExit = undefined;
    this.journal?.close();
    const fault = this.journal?.fault;
    return fault && this.unsavedMoves > 0
      ? `${counted(this.unsavedMoves, 'move')} could not be saved: ${fault}.`
      : undefined;
  }

  private advance(command: string): object {
    this.moment = this.game.play(this.moment.frame, command);
    this.commands.push(command);
    const record = this.journal ? this.record(this.written) : {};
    this.written = this.moment.frame;
    return record;
  }

  private save(records: readonly object[]): void {
    this.journal?.append(...records);
    this.unsavedMoves = this.journal?.fault ? this.unsavedMoves + records.length : 0;
    if (this.isOver) this.onEnd?.(this.moment.frame);
  }

  /** A record that stands alone says its version, because the lines before it may be of an older one. */
  private record(previous: Shown | undefined): object {
    const version = previous ? undefined : VERSION;
    const end = this.game.end(this.moment.frame);
    return Object.assign(this.game.write(this.moment, previous), {
      version,
      at: host.now(),
      end,
      assisted: this.isAssisted || undefined,
    });
  }
}
