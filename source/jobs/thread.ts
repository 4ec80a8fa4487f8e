import type { Progress } from '../analysis/odds/odds';
import type { WorkerHandle, WorkerListener } from '../host/host';
import { host } from '../host/index';
import type { TaskInput, TaskName, TaskResult } from './tasks';

export interface TaskRequest {
  readonly name: TaskName;
  readonly input: TaskInput<TaskName>;
}

export type TaskReply = { readonly done: number } | { readonly result: unknown } | { readonly error: Error };

/** A worker thread that runs one task at a time. It starts when first needed, and again after `stop`. */
export class Thread {
  private worker: WorkerHandle | undefined;
  /** Hears of the task that is running, if one is. */
  private listener: WorkerListener | undefined;

  /** Replaces any task that is still running. The promise of a replaced or stopped task never settles. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    progress?: Progress,
  ): Promise<TaskResult<Name>> {
    this.cancel();
    const worker = (this.worker ??= host.startWorker({
      onMessage: (message) => this.listener?.onMessage(message),
      onError: (error) => this.listener?.onError(error),
    }));
    return new Promise((resolve, reject) => {
      this.listener = {
        onError: (error) => {
          this.stop();
          reject(error);
        },
        onMessage: (message) => {
          const reply = message as TaskReply;
          if ('done' in reply) return progress?.(reply.done);
          if ('error' in reply) return this.listener?.onError(reply.error);
          this.listener = undefined;
          resolve(reply.result as TaskResult<Name>);
        },
      };
      worker.post({ name, input } satisfies TaskRequest);
    });
  }

  /** An idle worker is kept, with the tables that it has built. */
  cancel(): void {
    if (this.listener) this.stop();
  }

  stop(): void {
    this.worker?.stop();
    this.worker = this.listener = undefined;
  }
}
