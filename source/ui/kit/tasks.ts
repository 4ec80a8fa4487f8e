import { useEffect, useState } from 'react';
import { reasonFor } from '../../core/faults';
import type { TaskInput, TaskName, TaskResult } from '../../jobs/tasks';
import { Thread } from '../../jobs/thread';
import { useDisplay } from './display';

interface Task<Result> {
  readonly result: Result | undefined;
  readonly done: number;
}

/**
 * Works on a thread of its own, so that no key waits for it. A new `input` object starts over;
 * undefined, or leaving the screen, cancels.
 */
export function useTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name> | undefined,
  onResult?: (result: TaskResult<Name>) => void,
): Task<TaskResult<Name>> {
  const { notify } = useDisplay();
  const [thread] = useState(() => new Thread());
  const [task, setTask] = useState<Task<TaskResult<Name>> & { input: unknown }>();
  useEffect(() => () => thread.stop(), [thread]);
  useEffect(() => {
    if (!input) return undefined;
    const report = (done: number): void =>
      setTask((last) =>
        last?.input === input && done - last.done < 0.01 ? last : { input, done, result: undefined },
      );
    thread.run(name, input, report).then(
      (result) => {
        setTask({ input, done: 1, result });
        onResult?.(result);
      },
      (error: unknown) => notify(`The work failed: ${reasonFor(error)}.`),
    );
    return () => thread.cancel();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a result belongs to the callback that came with its input
  }, [thread, name, input]);
  return input && task?.input === input ? task : { result: undefined, done: 0 };
}
