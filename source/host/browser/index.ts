import type { Host } from '../host';
import { showBanner } from './banner';
import { drive } from './drive';
import { pageFiles } from './files';
import { onExit, setImmediate } from './node-forms';
import { unpack } from './packed';

/** The page as it was opened, before the terminal was put in it. */
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
let workerUrl = '';

/** The host is ready once this is done. */
export async function prepareHost(): Promise<void> {
  const [worker, examples] = await Promise.all([unpack('worker'), unpack('examples'), drive.mount()]);
  workerUrl = URL.createObjectURL(worker ?? new Blob());
  const shipped = JSON.parse((await examples?.text()) ?? '{}') as Record<string, string>;
  for (const [name, base64] of Object.entries(shipped))
    drive.contents.set(pageFiles.join(pageFiles.examples(), name), Buffer.from(base64, 'base64'));
}

export default {
  isPage: true,
  files: pageFiles,
  cores: navigator.hardwareConcurrency,
  now: () => Date.now(),
  nextTurn: () => new Promise((resolve) => setImmediate(resolve)),
  startWorker({ onMessage, onError }) {
    const thread = new Worker(workerUrl);
    thread.onmessage = ({ data }) => onMessage(data);
    thread.onerror = ({ message }) => onError(new Error(message));
    return {
      post: (message) => thread.postMessage(message),
      stop() {
        thread.onmessage = thread.onerror = null;
        thread.terminate();
      },
    };
  },
  onExit,
  report: showBanner,
  webPage: () => source,
  async gzip(bytes) {
    const stream = new Blob([new Uint8Array(bytes)]).stream().pipeThrough(new CompressionStream('gzip'));
    return Buffer.from(await new Response(stream).arrayBuffer());
  },
} satisfies Host;
