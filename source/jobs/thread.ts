import { Worker } from 'node:worker_threads';
import type { Progress } from '../analysis/odds/odds';
import type { TaskInput, TaskName, TaskResult } from './tasks';

export interface TaskRequest {
  readonly name: TaskName;
  readonly input: TaskInput<TaskName>;
}

export type TaskReply = { readonly done: number } | { readonly result: unknown };

/** A worker thread that runs one task at a time. It starts when first needed, and again after `stop`. */
export class Thread {
  private worker: Worker | undefined;
  private isBusy = false;

  /** Replaces any task that is still running. The promise of a replaced or stopped task never settles. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    progress?: Progress,
  ): Promise<TaskResult<Name>> {
    this.cancel();
    // The build puts worker.js beside the file that this code ends up in.
    const worker = (this.worker ??= new Worker(new URL('worker.js', import.meta.url)));
    this.isBusy = true;
    return new Promise((resolve, reject) => {
      worker.removeAllListeners('message').removeAllListeners('error');
      worker.on('error', (error) => {
        this.stop();
        reject(error);
      });
      worker.on('message', (reply: TaskReply) => {
        if ('done' in reply) {
          progress?.(reply.done);
          return;
        }
        this.isBusy = false;
        resolve(reply.result as TaskResult<Name>);
      });
      worker.postMessage({ name, input } satisfies TaskRequest);
    });
  }

  /** An idle worker is kept, with the tables that it has built. */
  cancel(): void {
    if (this.isBusy) this.stop();
  }

  stop(): void {
    void this.worker?.removeAllListeners('message').terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
