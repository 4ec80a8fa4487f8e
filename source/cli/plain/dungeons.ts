import type { DungeonGame } from '../../games/dungeon/game';
import type { Setup } from '../../games/game';
import { DUNGEONS } from '../../games/index';
import { parseSeed, parseSize, SIZE_RANGE } from '../../import/values';
import { highestOpen } from '../../storage/fame';
import { readHistory } from '../../storage/history';
import { dailySeed, freshSeed } from '../../storage/seeds';
import { capitalised } from '../../text/words';
import { print } from '../output';
import { playOn, start } from './game';
import { type Item, menu } from './menu';
import { ask, askWhole, inTurn } from './prompt';

export async function beginDungeon(game: DungeonGame): Promise<never> {
  return playOn(start(game, { difficulty: await askForDifficulty(game) }));
}

export function moreDungeons(): Promise<never> {
  return menu('Daily and custom dungeons.', () => [
    ...DUNGEONS.map((game) => ({
      label: `Daily ${game.name}`,
      open: () => playOn(start(game, { seed: dailySeed() })),
    })),
    ...DUNGEONS.map((game) => ({
      label: `Custom ${game.name}`,
      note: game.defaultSize ? 'Your own seed and size' : 'Your own seed',
      open: async () => playOn(start(game, await askForSetup(game))),
    })),
  ]);
}

/** The ladder and the codex, of a game that has a ladder. */
export function referenceItems({ name, ladder, codex }: DungeonGame): Item[] {
  if (!ladder) return [];
  const chapters = (): Item[] =>
    (codex?.() ?? []).map(({ subject, articles }) => ({
      label: capitalised(subject),
      open: () =>
        menu(`${articles.length} ${subject}.`, () =>
          articles.map(({ name: label, note, facts, words }) => ({
            label,
            open: () => print([`${label}${note && `: ${note}`}.`, ...facts, ...words]),
          })),
        ),
    }));
  return [
    { label: `Codex of ${name}: monsters, relics and skills`, open: () => menu('Codex.', chapters) },
    { label: `Ladder of ${name}: its difficulties`, open: () => printLadder(ladder) },
  ];
}

function askForSetup(game: DungeonGame): Promise<Setup> {
  const { defaultSize } = game;
  return inTurn(
    () =>
      ask('Type a seed. Any text will do, and it always gives the same dungeon.', parseSeed, {
        offer: freshSeed(),
        isText: true,
      }),
    async (seed) => ({
      seed,
      size:
        defaultSize &&
        (await ask(`How large is each level, from ${SIZE_RANGE}?`, parseSize, {
          offer: `${defaultSize.width}x${defaultSize.height}`,
        })),
      difficulty: await askForDifficulty(game),
    }),
  );
}

/** Asks only if a win has opened a choice. */
async function askForDifficulty(game: DungeonGame): Promise<number> {
  const open = game.ladder?.slice(0, highestOpen(game, readHistory().games)) ?? [];
  if (open.length === 0) return 0;
  printLadder(open);
  return askWhole('Which difficulty?', 0, open.length, open.length);
}

function printLadder(rules: readonly string[]): void {
  print([
    'Each difficulty adds its rule to those before it. A win opens the next.',
    ...rules.map((rule, index) => `${index + 1}. ${rule}`),
  ]);
}
