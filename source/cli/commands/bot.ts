import { type BotSummary, type Policy, seedOfGame, summarise } from '../../analysis/bots/play';
import type { Progress } from '../../analysis/odds/odds';
import { isMod } from '../../games/campaign/game';
import type { DungeonGame } from '../../games/dungeon/game';
import { difficultyFor, dungeonFor, editionFor } from '../difficulty';
import { onExit } from 'signal-exit';
import { hearSignals } from '../../storage/signals';
import { InputError } from '../../core/input-error';
import { LIMITS } from '../../core/limits';
import type { Game, Setup } from '../../games/game';
import { runInParallel } from '../../jobs/parallel';
import { Run } from '../../storage/run';
import { describeBots } from '../../text/odds';
import { withCommas } from '../../text/words';
import { type ModeOptions, print, printJson, withProgress } from '../output';

export interface BotOptions extends ModeOptions {
  readonly rules?: string;
  readonly campaign?: string;
  readonly policy: Policy;
  readonly difficulty?: string;
  readonly edition?: string;
  readonly save?: boolean;
  readonly games: number;
  readonly seed?: string;
}

export async function botCommand(options: BotOptions): Promise<void> {
  const game = await dungeonFor(options);
  const summary = await withProgress(options, (progress) => playBots(game, options, progress));
  if (options.json) printJson(summary);
  else print(describeBots(summary));
}

export async function playBots(
  game: DungeonGame,
  options: BotOptions,
  progress: Progress,
): Promise<BotSummary> {
  const { rules, policy, games: total, seed = 'bot', save } = options;
  const content = isMod(game.id) ? game.content : undefined;
  const difficulty = difficultyFor(game, options.difficulty);
  const edition = editionFor(game, options.edition);
  if (save && total > LIMITS.savedBotGames)
    throw new InputError(`--save stores at most ${withCommas(LIMITS.savedBotGames)} games`);
  const batches = await runInParallel(
    'bot',
    {
      total,
      // One game of master's takes as long as dozens of the others'.
      ...(policy === 'master'
        ? { batchSize: 1, batchesPerThread: 1 }
        : { batchSize: 4, batchesPerThread: 5 }),
      input: (first, games) => ({ rules, content, policy, difficulty, edition, seed, first, games, save }),
    },
    progress,
  );
  const games = batches.flat();
  // A signal that has not been heard yet is lost if the last handler goes, as it would with each run that closes.
  const stopListening = onExit(() => undefined);
  for (const [index, { commands }] of save ? games.entries() : [])
    await store(game, { seed: seedOfGame(seed, index), difficulty, edition, bot: policy }, commands);
  stopListening();
  return summarise(games);
}

async function store(game: Game, setup: Setup, commands: readonly string[]): Promise<void> {
  const run = Run.start(game, setup, true);
  for (const command of commands) run.play(command);
  const loss = run.close();
  if (loss) throw new Error(loss);
  await hearSignals();
}
