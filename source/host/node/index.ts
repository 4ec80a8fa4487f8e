import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { onExit } from 'signal-exit';
import type { Host } from '../host';
import { diskFiles } from './files';

export default {
  isPage: false,
  files: diskFiles,
  get cores() {
    return availableParallelism();
  },
  network: async () => (await import('./network')).tcp,
  now: () => Date.now(),
  nextTurn: () => setImmediate(),
  startWorker({ onMessage, onError }) {
    // The build puts worker.js beside the file that this code ends up in.
    const worker = new Worker(new URL('worker.js', import.meta.url));
    worker.on('message', onMessage).on('error', onError);
    return {
      post: (message) => worker.postMessage(message),
      stop: () => void worker.off('message', onMessage).terminate(),
    };
  },
  onExit: (tidy) => onExit(tidy, { alwaysLast: true }),
  report: (line) => void process.stderr.write(`crawlbrawl: ${line}\n`),
  webPage: () => readFileSync(new URL('crawlbrawl.html', import.meta.url), 'utf8'),
  gzip: async (bytes) => (await import('node:zlib')).gzipSync(bytes),
} satisfies Host;
