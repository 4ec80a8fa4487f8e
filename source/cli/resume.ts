import { InputError } from '../core/input-error';
import { locating } from '../import/values';
import { isHosted } from '../link/invitation';
import type { Run } from '../storage/run';

interface Options {
  /** A file, or else the newest unfinished game is meant. */
  readonly resume?: string | true;
  readonly rules?: string;
  readonly save: boolean;
  /** With it, a new run goes on from so many commands into the stored one. */
  readonly from?: number;
}

/** What `--resume` opens, for the command of one family of games. */
export async function resumeOf(family: string, { resume, rules, save, from }: Options): Promise<Run> {
  const file = typeof resume === 'string' ? resume : await newestToResume(family, rules, from !== undefined);
  if (from !== undefined) return playOnFromFile(file, from, save);
  const run = await (await import('../storage/resume')).resumeRun(file, save, isHosted);
  if (run.game.family === family) return run;
  run.close();
  const other = run.game.family;
  // Only the games that have choices have a `--resume`.
  const advice = run.game.narrator.answer
    ? `go on with "crawlbrawl ${other} --resume"`
    : 'watch it with "crawlbrawl replay"';
  throw new InputError(`${file}: this is a ${other}; ${advice}`);
}

async function playOnFromFile(file: string, move: number, save: boolean): Promise<Run> {
  const recording = await (await import('../storage/recording')).readRecording(file);
  const { playOnFrom } = await import('../storage/resume');
  return locating(file, () => playOnFrom(recording, move, save));
}

async function newestToResume(
  family: string,
  rules: string | undefined,
  mayBeOver: boolean,
): Promise<string> {
  const { games, problems } = (await import('../storage/history')).readHistory();
  const newest = games.find(
    (game) =>
      game.game === family &&
      (mayBeOver || game.result === 'unfinished' || isHosted({ at: game.startedAt })) &&
      (rules ?? game.rules) === game.rules,
  );
  if (!newest)
    throw new InputError(
      [
        mayBeOver ? 'there is no stored run' : 'there is no unfinished run to resume',
        ...problems.slice(0, 1),
      ].join('; '),
    );
  return newest.file;
}
