// What a draft between two machines needs of its host: plain TCP, and secrets.

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** A failure is an error with a `code` of POSIX, such as EADDRINUSE. */
export interface Network {
  /** Port 0 takes a free one. */
  listen(address: Address, onCall: (connection: Connection) => void): Promise<Server>;
  /** What is written meanwhile waits until the call is answered. */
  call(address: Address): Connection;
  /** The addresses by which other machines can reach this one. */
  addresses(): string[];
  /** 128 random bits, as letters and digits. */
  newSecret(): string;
  /** Takes as long whatever part of a guess is right. */
  isSameSecret(one: string, other: string): boolean;
}

export interface Server {
  readonly port: number;
  /** Takes no more calls. Those that it has taken go on. */
  close(): void;
}

export interface Connection {
  open(listener: ConnectionListener): void;
  write(text: string): void;
  close(): void;
}

export interface ConnectionListener {
  readonly onData: (bytes: Buffer) => void;
  /** May come more than once. */
  readonly onClose: (error?: unknown) => void;
}
