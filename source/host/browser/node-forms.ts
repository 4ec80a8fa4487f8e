// The browser's forms of what Ink and the readers of files take from Node. scripts/page.js says which takes which.

import { EventEmitter } from 'node:events';

export { Buffer } from 'buffer';
export { isEqual as isDeepStrictEqual } from 'es-toolkit';

export const env = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };

/** Ink reads its environment, and listens for its end. */
export const process = Object.assign(new EventEmitter(), { env, platform: 'browser' });

/** Node's base class of streams is an emitter too. */
export class Stream extends EventEmitter {}

const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** A timer would wait 4 ms, and a second in a hidden tab. */
export function setImmediate(task: () => void): void {
  waiting.push(task);
  turns.port2.postMessage(undefined);
}

export function onExit(tidy: () => void): () => void {
  // A page that the browser keeps for its Back button has not ended.
  const listener = ({ persisted }: PageTransitionEvent): void => void (persisted || tidy());
  addEventListener('pagehide', listener);
  return () => removeEventListener('pagehide', listener);
}

/** For the parts of Ink that our options switch off. */
export function needsNode(): never {
  throw new Error('this part of Ink needs Node');
}
