import { InputError } from '../core/input-error';
import type { DungeonGame } from '../games/dungeon/game';
import type { Setup } from '../games/game';
import { DUNGEONS } from '../games/index';
import { parseSeed, parseSize, SIZE_RANGE } from '../import/values';
import { highestOpen } from '../storage/fame';
import { readHistory } from '../storage/history';
import { dailySeed, freshSeed } from '../storage/seeds';
import { newGame } from './play';
import { session } from './session';
import { ask, type Menu, menu, type MenuItem, type Next } from './step';

export const LADDER_RULE = 'Each difficulty adds its rule to those before it. A win opens the next.';
const DAILY = 'Everyone gets the same dungeon today. The day changes at midnight UTC.';
const CUSTOM = 'The same seed always gives the same dungeon, so a friend can try yours.';

export function dungeonMenu(): Menu {
  return menu({
    title: 'Dungeon',
    about:
      'Classic is a short stroll that is hard to lose. Descent is the first campaign, where your choices decide. Expedition is the long game: heroes learn, and no two runs are alike.',
    picture: 'dungeon',
    text: session.isPiped
      ? 'Start with Classic. Descent asks for thought, and Expedition for a plan.'
      : 'Classic is a short stroll. Expedition is the main game, and teaches you.',
    items: () => [
      ...DUNGEONS.map((game) => ({
        label: game.name,
        note: game.note,
        open: () => beginDungeon(game),
      })),
      {
        label: 'Daily',
        note: "Today's seed, the same for everyone",
        open: seedMenu('Daily', DAILY, dailyItems),
      },
      { label: 'Custom', note: 'Your own seed, or size', open: seedMenu('Custom', CUSTOM, customItems) },
      {
        label: 'Trials',
        note: 'Short campaigns, each with a rule of its own',
        open: async () => (await import('./mods')).trialsMenu(),
      },
      {
        label: 'Mods',
        note: "Players' own campaigns, from files",
        open: async () => (await import('./mods')).modsMenu(),
      },
      {
        label: 'Challenge',
        note: "Paste a friend's code, and play the very same run",
        open: async () => (await import('./challenge')).askForCode(),
      },
    ],
  });
}

/** Asks for a difficulty only if a win has opened a choice. */
export function beginDungeon(game: DungeonGame, setup: Partial<Setup> = {}): Next {
  const open = game.ladder ? highestOpen(game, readHistory().games) : 0;
  if (open === 0) return newGame(game, setup);
  const item = (label: string, difficulty: number): MenuItem => ({
    label: difficulty > open ? `Locked: ${label}` : label,
    number: difficulty,
    isDefault: difficulty === open,
    open() {
      if (difficulty > open)
        throw new InputError(`difficulty ${difficulty} opens with a win at ${difficulty - 1}`);
      return newGame(game, { ...setup, difficulty });
    },
  });
  return menu({
    title: `${game.name} · Difficulty`,
    about: LADDER_RULE,
    picture: 'dungeon',
    lasts: 'question',
    text: LADDER_RULE,
    items: () => ['The game as it comes.', ...(game.ladder ?? [])].map(item),
  });
}

function seedMenu(name: string, text: string, items: () => MenuItem[]): () => Menu {
  return () => menu({ title: `Dungeon · ${name}`, about: text, picture: 'dungeon', text, items });
}

export function dailyItems(): MenuItem[] {
  return DUNGEONS.map((game) => ({
    label: `Daily ${game.name}`,
    note: game.note,
    open: () => newGame(game, { seed: dailySeed() }),
  }));
}

export function customItems(): MenuItem[] {
  return DUNGEONS.map((game) => ({
    label: `Custom ${game.name}`,
    note: game.defaultSize ? 'Your own seed and size' : 'Your own seed',
    open: () =>
      ask({
        title: game.name,
        picture: 'dungeon',
        text: 'Type a seed. Any text will do, and the same seed always gives the same dungeon.',
        field: 'name',
        offer: freshSeed(),
        answer: (seed) => askForLevelSize(game, parseSeed(seed)),
      }),
  }));
}

function askForLevelSize(game: DungeonGame, seed: string): Next {
  const { name, defaultSize } = game;
  if (!defaultSize) return beginDungeon(game, { seed });
  return ask({
    title: name,
    picture: 'dungeon',
    text: `How large is each level, from ${SIZE_RANGE}?`,
    field: 'word',
    offer: `${defaultSize.width}x${defaultSize.height}`,
    answer: (size) => beginDungeon(game, { seed, size: parseSize(size) }),
  });
}
