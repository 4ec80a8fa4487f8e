import parent from '../host/node/parent';
import { runTask } from './tasks';
import type { TaskReply, TaskRequest } from './thread';

function reply(message: TaskReply): void {
  parent.postMessage(message);
}

async function answer({ name, input }: TaskRequest): Promise<void> {
  try {
    reply({ result: await runTask(name, input, (done) => reply({ done })) });
  } catch (error) {
    // A browser tells nobody of a worker's rejected promise.
    reply({ error: error as Error });
  }
}

parent.onmessage = ({ data }: MessageEvent<TaskRequest>) => void answer(data);
