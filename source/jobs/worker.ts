import { parentPort } from 'node:worker_threads';
import type { Reply, Request } from './thread';
import { runTask } from './tasks';

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', ({ name, input }: Request) => {
  reply({ result: runTask(name, input, (done) => reply({ done })) });
});
