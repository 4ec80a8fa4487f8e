// The guest's end of a link: it believes nothing unchecked, and calls again whenever the link drops.

import type { DraftEvent } from '../arena/draft/rules';
import type { Series } from '../arena/draft/series';
import { TEAMS } from '../arena/species';
import { InputError } from '../core/input-error';
import { LINK_LIMITS } from '../core/limits';
import { at, lastOf } from '../core/lists';
import type { Frame } from '../core/moment';
import { draft } from '../games/draft/game';
import { draftReader } from '../games/draft/reader';
import { withoutSecrets } from '../games/draft/secrets';
import { type ParsedRecord, VERSION } from '../games/game';
import { diff } from '../games/patch';
import type { Network } from '../host/network';
import { Run } from '../storage/run';
import type { DraftMoment } from '../text/draft/narrator';
import { shortName } from '../text/draft/table';
import { capitalised } from '../text/words';
import { Channel, NONSENSE } from './channel';
import { addressText, forgetInvitation, type Invitation, keepInvitation } from './invitation';
import {
  type GuestMessage,
  type HostMessage,
  hostMessage,
  type Moments,
  type Refusal,
  RELEASE,
} from './messages';
import { type LinkEnd, Seat } from './seat';

type DraftRecord = ParsedRecord<Frame<Series>, DraftEvent>;

const CALL_AGAIN_MS = 1000;

const REFUSALS: Readonly<Record<Refusal['why'], (release: string) => string>> = {
  secret: () => "the invitation's secret is wrong; ask the host for it again",
  release: (release) =>
    `the host has crawlbrawl ${release} and you have ${RELEASE}; both need the same version`,
  taken: () => 'this draft has its guest already',
};

export interface Guest {
  /** If it is empty, the host chooses one. */
  readonly name: string;
  readonly save: boolean;
  /** Whether to go on calling a host that has not answered yet. */
  readonly isPatient: boolean;
}

export class GuestEnd implements LinkEnd {
  readonly side = 'b';
  /** Fails with the reason if the guest is turned away. */
  readonly joined: Promise<Seat>;
  run: Run | undefined;
  outage: string | undefined;
  fault: string | undefined;
  seat: Seat | undefined;
  private settle!: { resolve(seat: Seat): void; reject(error: InputError): void };
  private channel: Channel<HostMessage, GuestMessage> | undefined;
  private nextCall: ReturnType<typeof setTimeout> | undefined;
  /** All that the seat has been given. */
  private moments: readonly DraftMoment[] = [];
  /** A move that the host has not answered yet. It is sent again after a break. */
  private unanswered: string | undefined;

  constructor(
    private readonly network: Network,
    readonly invitation: Invitation,
    private readonly guest: Guest,
  ) {
    this.joined = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
    this.call();
  }

  get isDone(): boolean {
    return this.run !== undefined;
  }

  move(command: string): void {
    this.unanswered = command;
    if (this.outage) this.wait('Your move is kept.');
    else this.channel?.send({ type: 'move', command });
  }

  close(): void {
    clearTimeout(this.nextCall);
    this.channel?.close();
  }

  private call(): void {
    const { host, port, secret } = this.invitation;
    const records: DraftRecord[] = [];
    this.channel = new Channel(this.network.call({ host, port }), {
      schema: hostMessage,
      longest: LINK_LIMITS.hostBytes,
      onMessage: (message) =>
        message.type === 'refused'
          ? this.giveUp(REFUSALS[message.why](message.release))
          : this.hear(message, records),
      onLost: (reason) => this.lose(reason),
    });
    this.channel.send({ type: 'join', release: RELEASE, secret, name: this.guest.name });
  }

  private lose(reason: string): void {
    if (!this.seat && !this.guest.isPatient)
      return this.giveUp(`can't join the draft at ${addressText(this.invitation)}: ${reason}`);
    this.nextCall = setTimeout(() => this.call(), CALL_AGAIN_MS);
    if (!this.outage) this.wait('The link is down.');
  }

  private wait(news: string): void {
    if (!this.seat || this.fault) return;
    this.outage = `${news} Waiting for ${shortName(this.seat.moment.frame.state, 'a')} to come back; nothing is lost.`;
    this.seat.receive();
  }

  private giveUp(reason: string): void {
    this.close();
    this.settle.reject(new InputError(reason));
    [this.fault, this.outage] = [reason, `${capitalised(reason)}.`];
    this.seat?.receive();
  }

  /** `records` are those that this connection has brought so far. */
  private hear(message: Moments, records: DraftRecord[]): void {
    const moments = momentsAfter(message, records);
    if (!moments) return this.channel?.drop(NONSENSE);
    const known = this.moments.length;
    if (known > 0 && !isSame(at(this.moments, known - 1), moments[known - 1]))
      return this.giveUp('the host has gone on with another series; join it anew');
    const news = moments.slice(known);
    [this.moments, this.outage] = [moments, undefined];
    if (news.length > 0) this.unanswered = undefined;
    if (this.unanswered) this.move(this.unanswered);
    if (message.revealed) this.store(moments);
    else if (this.guest.save && !this.seat) keepInvitation('joined', this.invitation);
    if (this.seat) this.seat.receive(...news);
    else this.settle.resolve((this.seat = new Seat(this, news)));
  }

  /** The finished series goes into History like one that was played here. */
  private store(moments: readonly DraftMoment[]): void {
    const opening = at(moments, 0);
    this.run = Run.start({ ...draft, start: () => opening }, opening.frame.state, this.guest.save);
    for (const { command } of moments.slice(1)) this.run.play(command ?? '');
    if (this.guest.save) forgetInvitation('joined');
    this.channel?.send({ type: 'stored' });
    this.close();
  }
}

function isSame(one: DraftMoment, other: DraftMoment | undefined): boolean {
  return !!other && diff(withoutSecrets(one).frame, withoutSecrets(other).frame) === undefined;
}

function read(record: unknown, previous?: DraftRecord): DraftRecord {
  return draftReader.read(record, VERSION, previous, { seed: '' });
}

/** The whole series with a message's records added, or undefined if anything is wrong with them. */
function momentsAfter(
  { records: added, revealed }: Moments,
  records: DraftRecord[],
): DraftMoment[] | undefined {
  if (records.length + added.length > LINK_LIMITS.moments) return undefined;
  try {
    for (const record of added) records.push(read(record, records.at(-1)));
    const told = records.map(({ moment }) => moment);
    const states = told.map(({ frame }) => frame.state);
    if (states.some(({ players }) => TEAMS.some((team) => players[team].kind !== 'human'))) return undefined;
    if (!revealed) return states.every(({ turn }) => turn) ? told : undefined;
    const played = playedThrough(read(revealed.opening).moment, revealed.commands);
    const isTrue = played.length === told.length && told.every((each, index) => isSame(each, played[index]));
    return isTrue && played.length > 1 && !states.at(-1)?.turn ? played : undefined;
  } catch {
    return undefined;
  }
}

/** By our own rules, as far as the commands are legal. */
function playedThrough(opening: DraftMoment, commands: readonly string[]): DraftMoment[] {
  const moments = [opening];
  for (const command of commands) {
    const { frame } = lastOf(moments);
    if (!frame.actions.includes(command)) break;
    moments.push(draft.play(frame, command));
  }
  return moments;
}
