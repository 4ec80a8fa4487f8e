import type { Policy } from '../../analysis/bots/play';
import { summarise } from '../../analysis/bots/summary';
import { runInParallel } from '../../jobs/parallel';
import { describeBots } from '../../text/odds';
import { type ModeOptions, print, printJson, withProgress } from '../output';

export interface BotOptions extends ModeOptions {
  readonly rules?: string;
  readonly policy: Policy;
  readonly games: number;
  readonly seed?: string;
}

export async function bot(options: BotOptions): Promise<void> {
  const { rules, policy, games: total, seed = 'bot' } = options;
  const batches = await withProgress(options, (progress) =>
    runInParallel(
      'bot',
      {
        total,
        batchSize: 4,
        batchesPerThread: 5,
        input: (first, games) => ({ rules, policy, seed, first, games }),
      },
      progress,
    ),
  );
  const summary = summarise(batches.flat());
  if (options.json) printJson(summary);
  else print(describeBots(summary));
}
