import { parentPort } from 'node:worker_threads';
import { runTask } from './tasks';
import type { TaskReply, TaskRequest } from './thread';

function reply(message: TaskReply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', ({ name, input }: TaskRequest) => {
  void Promise.resolve(runTask(name, input, (done) => reply({ done }))).then((result) => reply({ result }));
});
