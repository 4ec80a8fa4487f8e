import type { DraftEvent } from '../arena/draft/rules';
import type { SeriesView } from '../arena/draft/series';
import type { Team } from '../arena/species';
import { lastOf } from '../core/lists';
import type { Frame } from '../core/moment';
import { draft } from '../games/draft/game';
import { VERSION } from '../games/game';
import { host } from '../host/index';
import { FORMAT } from '../storage/format';
import { Run } from '../storage/run';
import type { DraftMoment } from '../text/draft/narrator';
import type { Invitation } from './invitation';

/** The host's or the guest's end of a link, as its seat needs it. */
export interface LinkEnd {
  readonly side: Team;
  /** Where the host listens, or the guest calls. */
  readonly invitation: Invitation;
  /** The whole series, with its seed. The guest has it only once it is over. */
  readonly run: Run | undefined;
  /** What is being waited for, while the link is down. */
  readonly outage: string | undefined;
  /** Why the link will not come back, if it won't. */
  readonly fault?: string;
  /** Whether the guest has the finished series. */
  readonly isDone: boolean;
  move(command: string): void;
  close(): void;
}

/**
 * A draft between two machines, for one of its players. It runs no rule and has no file: a move goes to the host, and
 * every moment, its own included, arrives from there and waits until the player is ready for it.
 */
export class Seat extends Run<Frame<SeriesView>, DraftEvent> {
  /** Goes up with every change. */
  revision = 0;
  private isMoving = false;
  private readonly arrived: DraftMoment[] = [];
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly end: LinkEnd,
    past: readonly DraftMoment[],
  ) {
    const moment = seenFrom(end.side, lastOf(past));
    const log = past.flatMap((each) => draft.narrator.log(each));
    const { seed } = moment.frame.state;
    super(draft, { format: FORMAT, version: VERSION, game: draft.family, seed, at: host.now() }, moment, log);
  }

  override get isOver(): boolean {
    return this.moment.frame.state.turn === null;
  }

  override get warning(): string | undefined {
    return this.end.outage ?? this.end.run?.warning;
  }

  get hasNews(): boolean {
    return this.arrived.length > 0;
  }

  /** Whether the host's answer to a move is on its way. */
  get awaitsAnswer(): boolean {
    return this.isMoving && !this.end.outage;
  }

  /** Only sends the command, once. Its moment comes as news. */
  override play(command: string): undefined {
    if (this.isMoving || !this.moment.frame.actions.includes(command)) return;
    this.isMoving = true;
    this.end.move(command);
  }

  /** Goes on to the next moment that has arrived. */
  takeNews(): DraftMoment | undefined {
    const news = this.arrived.shift();
    if (news) [this.moment, this.isMoving] = [news, false];
    return news;
  }

  /** For the link's end: with no moments, only the state of the link has changed. */
  receive(...moments: readonly DraftMoment[]): void {
    this.arrived.push(...moments.map((moment) => seenFrom(this.end.side, moment)));
    this.revision++;
    for (const listener of this.listeners) listener();
  }

  /** Returns the way to call that off. */
  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  override close(): string | undefined {
    this.end.close();
    return this.end.run?.close();
  }
}

function seenFrom(seat: Team, { frame: { state, actions }, ...moment }: DraftMoment): DraftMoment {
  return { ...moment, frame: { state: { ...state, seat }, actions: state.turn === seat ? actions : [] } };
}
