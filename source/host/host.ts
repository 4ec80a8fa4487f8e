// All that the program needs of the place where it runs. node/ and browser/ each provide it.

import type { Key } from './keys';
import type { Network } from './network';

export interface Host {
  /** A web page can't quit, and has no paths to type or terminal to set up. */
  readonly isPage: boolean;
  readonly files: Files;
  readonly cores: number;
  /** A web page has none. It is loaded on demand, since few games need it. */
  readonly network?: () => Promise<Network>;
  now(): number;
  /** Lets keys, signals and React have their turn. */
  nextTurn(): Promise<void>;
  /** Starts jobs/worker.ts on a thread of its own. */
  startWorker(listener: WorkerListener): WorkerHandle;
  /** Calls `tidy` last thing, however the program ends. Returns the way to call that off. */
  onExit(tidy: () => void): () => void;
  /** Tells the user a line, outside the game's own screen or output. */
  report(line: string): void;
  /** The HTML of the web page, for a game to be put in. */
  webPage(): string;
  gzip(bytes: Buffer): Promise<Buffer>;
}

/** A failure is thrown as an error with a `code` of POSIX, such as ENOENT. */
export interface Files {
  basename(path: string): string;
  dirname(path: string): string;
  join(...parts: string[]): string;
  /** The form of a path that can be remembered. */
  resolve(path: string): string;
  /** Where the player's games and settings are kept. */
  home(): string;
  /** The folder of the files that ship with the game. */
  examples(): string;

  /** Undefined if nothing is there. With `asItIs`, a link is not followed and is `other`. */
  kindOf(path: string, asItIs?: boolean): 'file' | 'folder' | 'other' | undefined;
  namesIn(folder: string): string[];
  open(path: string): OpenFile;
  /** Leaves the file either whole or as it was. */
  replace(path: string, content: string | Buffer): void;
  makeFolder(path: string): void;

  /** A locked file that is made at its first write. */
  create(path: string): LockedFile;
  /** Locks a file that exists. The caller then reads it, and sets `length`. Refuses one that is open elsewhere. */
  claim(path: string): Promise<LockedFile>;
  /** Refuses a file that is open elsewhere. */
  remove(path: string): Promise<void>;

  readonly dialogs: PathTyping | FileDialogs;
}

export interface OpenFile {
  readonly size: number;
  /** Gives the number of bytes read. Without a position it reads on, which a pipe can do too. */
  read(into: Buffer, position?: number): number;
  close(): void;
}

/** A file that is only added to, and that can tell when something else has touched it. */
export interface LockedFile {
  readonly path: string;
  /** How many bytes of the file are whole records. A torn one may lie beyond. */
  length: number;
  readonly state: 'ours' | 'gone' | 'changed';
  /** A write that fails half-way leaves a torn record, which readers skip and the next try replaces. */
  append(bytes: Buffer): void;
  /** What lies where our records were, even if the file has since been deleted or replaced. */
  contents(): Buffer;
  close(): void;
}

/** In a terminal, a player names a file by typing its path. */
export interface PathTyping {
  readonly kind: 'typed';
  pathOf(typed: string): string;
  /** Several files that were dropped together, or else the one path. */
  pathsOf(typed: string): string[];
  /** Adds to a path as much as all the files that it could mean have in common. Undefined if there are none. */
  complete(typed: string): Completion | undefined;
}

export interface Completion {
  readonly text: string;
  /** The names that still fit, if there are several. */
  readonly choices: readonly string[];
}

/** In a page, files come through the browser's dialog, and leave as downloads. */
export interface FileDialogs {
  readonly kind: 'dialogs';
  /** None if the player thinks better of it. A file of more bytes than the limit is refused. */
  pick(limit: number): Promise<{ readonly name: string; readonly bytes: Buffer }[]>;
  download(name: string, content: string | Buffer): void;
  /** Prints the page's handout. */
  print(): void;
}

export interface WorkerListener {
  readonly onMessage: (message: unknown) => void;
  readonly onError: (error: Error) => void;
}

export interface WorkerHandle {
  post(message: unknown): void;
  /** The listener hears no more after this. */
  stop(): void;
}

/** Shows escape sequences and gives keys. Each entry file brings its own, since only the full screen needs one. */
export interface Terminal {
  readonly size: { readonly width: number; readonly height: number } | undefined;
  /** What it says of its colours and letters. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly platform: string;
  /** False while it is handed back to the shell, or has not yet taken what was written. */
  readonly isReady: boolean;
  open(listener: TerminalListener): void;
  write(text: string): void;
  /** A page needs none: a click is the game's, and a drag selects text. */
  setMouse?(isWanted: boolean): void;
  close(): void;
}

export interface TerminalListener {
  onKey(key: Key): void;
  /** What was shown is lost, or has another size. */
  onRedraw(): void;
  onReady(): void;
  isTyping(): boolean;
}
