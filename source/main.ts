import { CommanderError } from 'commander';
import { closeInput } from './cli/input';
import { createProgram } from './cli/program';
import { endQuietlyAfterHangUp } from './cli/signals';
import { codeOf, reasonFor } from './core/faults';
import { InputError } from './core/input-error';
import { warn } from './host/index';

const EXIT = { done: 0, failure: 1, badInput: 2 };

function statusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  const reasons = error instanceof InputError ? error.causes : [reasonFor(error)];
  // After the other exit handlers, so that the message lands on the main screen and not the alternate one.
  process.once('exit', () => reasons.forEach((reason) => warn(reason)));
  return error instanceof InputError ? EXIT.badInput : EXIT.failure;
}

async function main(): Promise<void> {
  endQuietlyAfterHangUp();
  // A reader that has gone, such as `head` or a closed window, is no failure.
  process.stdout.on('error', (error) =>
    process.exit(['EPIPE', 'EIO'].includes(codeOf(error) ?? '') ? EXIT.done : statusFor(error)),
  );
  process.stderr.on('error', () => undefined);
  process.on('uncaughtException', (error) => process.exit(statusFor(error)));
  // With a listener, a file size limit makes a save fail, which we survive, instead of ending the process.
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => undefined);
  try {
    await createProgram().parseAsync();
  } catch (error) {
    process.exitCode = statusFor(error);
  }
  closeInput();
}

void main();
