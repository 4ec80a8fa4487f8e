import { setTimeout as sleep } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { PROGRAM, scratchFolder } from './program';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  home: '\x1b[H',
  end: '\x1b[F',
};

/** Longer than the program ignores repeats of the key that changed the screen. */
export const KEY_RELEASE_MS = 750;

/** Longer than the pause that the program waits for before it lets a key answer an ending. */
export const PAUSE_MS = 1100;

interface Options {
  home?: string;
  env?: Record<string, string>;
  cols?: number;
  rows?: number;
  /** Another program than the built one. */
  file?: string;
}

/** A program in a real pseudo-terminal, with the screen that a player would see. */
export class Session {
  static readonly running = new Set<Session>();

  readonly home: string;
  readonly terminal: xterm.Terminal;
  readonly child: pty.IPty;
  readonly exit: Promise<{ exitCode: number; signal?: number }>;
  output = '';

  constructor(
    args: string | string[] = [],
    { home = scratchFolder(), env = {}, cols = 80, rows = 24, file }: Options = {},
  ) {
    const words = typeof args === 'string' ? args.split(' ') : args;
    this.home = home;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.child = pty.spawn(file ?? process.execPath, file ? words : [PROGRAM, ...words], {
      name: 'xterm-256color',
      cols,
      rows,
      cwd: home,
      env: {
        ...process.env,
        LC_ALL: '',
        LC_CTYPE: '',
        LANG: 'C.UTF-8',
        NO_COLOR: '',
        CRAWLBRAWL_HOME: home,
        ...env,
      },
    });
    this.child.onData((data) => {
      this.output += data;
      this.terminal.write(data);
    });
    Session.running.add(this);
    this.exit = new Promise((done) =>
      this.child.onExit((status) => this.terminal.write('', () => done(status))),
    );
    void this.exit.then(() => Session.running.delete(this));
  }

  static async endAll() {
    await Promise.all([...Session.running].map((session) => session.kill('SIGKILL')));
  }

  get rows() {
    const buffer = this.terminal.buffer.active;
    return Array.from(
      { length: this.terminal.rows },
      (_, y) =>
        buffer
          .getLine(buffer.baseY + y)
          ?.translateToString()
          .trimEnd() ?? '',
    );
  }

  get screen() {
    return this.rows.join('\n');
  }

  send(keys: string) {
    this.child.write(keys);
  }

  kill(signal: string) {
    this.child.kill(signal);
    return this.exit;
  }

  resize(cols: number, rows: number) {
    this.terminal.resize(cols, rows);
    this.child.resize(cols, rows);
  }

  async until(holds: () => boolean, what: string, patience = 30_000) {
    // A large frame arrives in pieces, and a terminal shows none of it until it is whole.
    const isSeen = () => !this.terminal.modes.synchronizedOutputMode && holds();
    for (const start = Date.now(); !isSeen(); await sleep(5)) {
      if (Date.now() - start > patience) throw new Error(`Never saw ${what} on:\n${this.screen}`);
    }
  }

  sees(text: string | RegExp, patience?: number) {
    return this.until(
      () => (typeof text === 'string' ? this.screen.includes(text) : text.test(this.screen)),
      String(text),
      patience,
    );
  }

  /** Waits until nothing has been written for a while. */
  async settles(quietMs = 300) {
    for (let length = -1; length !== this.output.length; await sleep(quietMs)) length = this.output.length;
  }

  press(keys: string, expected: string | RegExp) {
    this.send(keys);
    return this.sees(expected);
  }

  /** Clicks the last place where some text is shown. */
  async click(text: string, expected: string | RegExp) {
    await this.sees(text);
    const y = this.rows.findLastIndex((row) => row.includes(text));
    const report = `\x1b[<0;${this.rows[y].lastIndexOf(text) + 1};${y + 1}`;
    await this.press(`${report}M${report}m`, expected);
  }

  /** Explores and auto-fights to the ending. Each key does nothing where the other applies. */
  async winByKeys() {
    for (let turn = 0; turn < 2000 && !this.screen.includes('What next?'); turn++) {
      this.send(`o${KEY.tab}`);
      await sleep(20);
    }
    await this.sees('Victory');
  }
}
