import type * as z from 'zod/mini';
import { reasonFor } from '../core/faults';
import { LINK_LIMITS } from '../core/limits';
import { host } from '../host/index';
import type { Connection } from '../host/network';
import { parseLine } from '../storage/header';

const LINE_END = 10;
/** How often each end sends an empty line, to show that it is still there. */
const BEAT_MS = 2000;

export const NONSENSE = 'what it sent is not a draft of crawlbrawl';

interface ChannelListener<Heard> {
  readonly schema: z.ZodMiniType<Heard>;
  /** The longest line that is taken, in bytes. */
  readonly longest: number;
  readonly onMessage: (message: Heard) => void;
  readonly onBeat?: () => void;
  /** The reason is in our own words, never the other end's. */
  readonly onLost: (reason: string) => void;
}

/** Messages over a connection. It hangs up on a peer that is silent, floods it, or sends anything else. */
export class Channel<Heard, Said> {
  private chunks: Buffer[] = [];
  private bytes = 0;
  private second = { start: 0, lines: 0 };
  private hasHeard = false;
  private isClosed = false;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private beat: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly listener: ChannelListener<Heard>,
  ) {
    this.awaitLine();
    connection.open({
      onData: (chunk) => this.receive(chunk),
      onClose: (error) => this.drop(error ? reasonFor(error) : 'it hung up'),
    });
  }

  send(message: Said): void {
    if (this.isClosed) return;
    this.connection.write(`${JSON.stringify(message)}\n`);
    this.beat ??= setInterval(() => this.connection.write('\n'), BEAT_MS);
  }

  /** The listener hears no more after this. */
  close(): void {
    this.isClosed = true;
    clearTimeout(this.silence);
    clearInterval(this.beat);
    this.connection.close();
  }

  drop(reason: string): void {
    if (this.isClosed) return;
    this.close();
    this.listener.onLost(reason);
  }

  private awaitLine(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.drop('it does not answer'), LINK_LIMITS.silenceMs);
  }

  private receive(chunk: Buffer): void {
    for (let start = 0; start < chunk.length && !this.isClosed;) {
      const end = chunk.indexOf(LINE_END, start);
      const part = chunk.subarray(start, end < 0 ? undefined : end);
      start += part.length + 1;
      this.chunks.push(part);
      this.bytes += part.length;
      if (this.bytes > this.listener.longest) this.drop('it sent a message past the limit of size');
      else if (end >= 0) this.hearLine();
    }
  }

  private hearLine(): void {
    const line = Buffer.concat(this.chunks).toString();
    [this.chunks, this.bytes] = [[], 0];
    if (Math.abs(host.now() - this.second.start) > 1000) this.second = { start: host.now(), lines: 0 };
    if (++this.second.lines > LINK_LIMITS.linesASecond) return this.drop('it sent too much at once');
    // Beats alone keep no connection open.
    if (line === '' && !this.hasHeard) return;
    this.awaitLine();
    if (line === '') return this.listener.onBeat?.();
    const { success, data } = this.listener.schema.safeParse(parseLine(line));
    if (!success) return this.drop(NONSENSE);
    this.hasHeard = true;
    this.listener.onMessage(data);
  }
}
