// The host's end of a link: it has the real series, and tells its guest what a player may see.

import { codeOf, reasonFor } from '../core/faults';
import { InputError } from '../core/input-error';
import { LINK_LIMITS } from '../core/limits';
import { at, lastOf } from '../core/lists';
import { draft } from '../games/draft/game';
import { withoutSecrets } from '../games/draft/secrets';
import type { Address, Connection, Network, Server } from '../host/network';
import type { Run } from '../storage/run';
import type { DraftMoment } from '../text/draft/narrator';
import { shortName } from '../text/draft/table';
import { Channel, NONSENSE } from './channel';
import {
  addressText,
  forgetInvitation,
  type Invitation,
  invitationText,
  keepInvitation,
  THIS_MACHINE,
} from './invitation';
import { type GuestMessage, guestMessage, type HostMessage, type Refusal, RELEASE } from './messages';
import { type LinkEnd, Seat } from './seat';

type Caller = Channel<GuestMessage, HostMessage>;

const EVERY_ADDRESS = ['0.0.0.0', '::'];

export class HostEnd implements LinkEnd {
  readonly side = 'a';
  invitation: Invitation;
  run: Run | undefined;
  isDone = false;
  seat: Seat | undefined;
  private readonly moments: DraftMoment[] = [];
  private server: Server | undefined;
  private onFirstGuest: ((name: string) => void) | undefined;
  private guest: Caller | undefined;
  /** All but the guest, the oldest first. One that has given the secret has a name. */
  private readonly callers = new Map<Caller, string | undefined>();

  private constructor(
    private readonly network: Network,
    address: Address,
    secret: string,
  ) {
    this.invitation = { ...address, secret };
  }

  static async open(network: Network, address: Address, secret = network.newSecret()): Promise<HostEnd> {
    const end = new HostEnd(network, address, secret);
    try {
      end.server = await network.listen(address, (connection) => end.answer(connection));
    } catch (error) {
      if (!codeOf(error)) throw error;
      throw new InputError(`can't listen on ${addressText(address)}: ${reasonFor(error)}`);
    }
    end.invitation = { ...end.invitation, port: end.server.port };
    return end;
  }

  /** The invitation as the guest needs it. */
  get text(): string {
    const { invitation, network } = this;
    const host = EVERY_ADDRESS.includes(invitation.host)
      ? (network.addresses()[0] ?? THIS_MACHINE)
      : invitation.host;
    return invitationText({ ...invitation, host });
  }

  get outage(): string | undefined {
    if (this.guest || this.isDone) return undefined;
    return `Waiting for ${shortName(this.now.frame.state, 'b')} to rejoin: ${this.text}`;
  }

  /** A new series begins only when its guest has come, since the guest brings a name. */
  awaitGuest(start: (name: string) => Run): Promise<Seat> {
    return new Promise((resolve) => {
      this.onFirstGuest = (name) => {
        const run = start(name);
        resolve(this.play(run, [run.moment as DraftMoment]));
      };
    });
  }

  /** `past` leads up to the run's moment. */
  play(run: Run, past: readonly DraftMoment[]): Seat {
    this.run = run;
    this.moments.push(...past);
    if (run.file) keepInvitation(run.header, this.invitation);
    return (this.seat = new Seat(this, past));
  }

  move(command: string): boolean {
    const moment = this.run?.play(command) as DraftMoment | undefined;
    if (!moment) return false;
    this.tellGuest(this.moments.push(moment) - 1);
    this.seat?.receive(moment);
    return true;
  }

  close(): void {
    this.server?.close();
    for (const caller of [this.guest, ...this.callers.keys()]) caller?.close();
  }

  private get now(): DraftMoment {
    return lastOf(this.moments);
  }

  /** The oldest stranger makes room, so that idle callers can't keep the guest out. */
  private answer(connection: Connection): void {
    const [oldest] = [...this.callers].find(([, name]) => name === undefined) ?? [];
    if (this.callers.size >= LINK_LIMITS.callers) {
      if (!oldest) return connection.close();
      oldest.drop('there are too many callers');
    }
    const caller: Caller = new Channel(connection, {
      schema: guestMessage,
      longest: LINK_LIMITS.guestBytes,
      onMessage: (message) => (caller === this.guest ? this.hearGuest(message) : this.greet(caller, message)),
      onBeat: () => caller === this.guest && this.refuseLatecomers(),
      onLost: () => this.lose(caller),
    });
    this.callers.set(caller, undefined);
  }

  private greet(caller: Caller, message: GuestMessage): void {
    if (message.type !== 'join' || this.callers.get(caller) !== undefined) return caller.drop(NONSENSE);
    if (!this.network.isSameSecret(message.secret, this.invitation.secret))
      return this.refuse(caller, 'secret');
    if (message.release !== RELEASE) return this.refuse(caller, 'release');
    this.callers.set(caller, message.name?.trim() ?? '');
    if (!this.guest) this.admitNext();
  }

  private refuse(caller: Caller, why: Refusal['why']): void {
    caller.send({ type: 'refused', why, release: RELEASE });
    caller.drop(why);
  }

  /** A second caller with the secret may be the guest, whose old connection is dead. So it waits until that one speaks or is lost. */
  private refuseLatecomers(): void {
    for (const [caller, name] of this.callers) if (name !== undefined) this.refuse(caller, 'taken');
  }

  private admitNext(): void {
    const [caller, name = ''] = [...this.callers].find(([, each]) => each !== undefined) ?? [];
    this.guest = caller;
    if (caller) {
      this.callers.delete(caller);
      if (!this.run) this.onFirstGuest?.(name);
      this.tellGuest(0);
    }
    this.seat?.receive();
  }

  private lose(caller: Caller): void {
    this.callers.delete(caller);
    if (caller === this.guest) this.admitNext();
  }

  private hearGuest(message: GuestMessage): void {
    const { turn } = this.now.frame.state;
    if (message.type === 'stored' && !turn) return this.finish();
    const isPlayed = message.type === 'move' && turn === 'b' && this.move(message.command);
    if (!isPlayed) this.guest?.drop(NONSENSE);
  }

  private finish(): void {
    this.isDone = true;
    this.close();
    if (this.run?.file) forgetInvitation(this.run.header);
    this.seat?.receive();
  }

  private tellGuest(first: number): void {
    if (!this.guest) return;
    const shown = this.moments.map(withoutSecrets);
    const records = shown
      .slice(first)
      .map((each, index) => draft.write(each, shown[first + index - 1]?.frame));
    const revealed = this.now.frame.state.turn
      ? undefined
      : {
          opening: draft.write(at(this.moments, 0), undefined),
          commands: this.moments.slice(1).map(({ command }) => command ?? ''),
        };
    this.guest.send({ type: 'moments', records, revealed });
  }
}
