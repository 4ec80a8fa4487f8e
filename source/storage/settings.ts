import { copyFileSync, existsSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { makeFolder, runsFolder } from './folder';
import { readUpTo } from './read-file';

export const MOTIONS = ['full', 'fast', 'off'] as const;

export interface Settings {
  readonly motion: (typeof MOTIONS)[number];
  readonly pictures: boolean;
  readonly mouse: boolean;
  /** The keys that the player has chosen, by what they do. */
  readonly keys: Readonly<Record<string, string>>;
  /** The path of the creature file that was last loaded on the screen. */
  readonly creatures?: string;
}

/** What is wrong with a settings file, in a few words. */
export interface SettingsFault {
  readonly damage: string;
}

export const DEFAULT_SETTINGS: Settings = { motion: 'full', pictures: true, mouse: true, keys: {} };

const SIZE_LIMIT = 1024 * 1024;

function settingsFile(): string {
  return join(dirname(runsFolder()), 'settings.json');
}

/** What the file leaves out is as by default. */
export function readSettings(): Settings | SettingsFault {
  if (!existsSync(settingsFile())) return DEFAULT_SETTINGS;
  const shape = z.object({
    motion: z.enum(MOTIONS),
    pictures: z.boolean(),
    mouse: z.boolean(),
    keys: z.record(z.string(), z.string()),
    creatures: z.string(),
  });
  try {
    const text = new TextDecoder().decode(readUpTo(settingsFile(), SIZE_LIMIT));
    const { data, error } = z.partial(shape).safeParse(JSON.parse(text));
    if (data) return { ...DEFAULT_SETTINGS, ...data };
    const field = error.issues[0]?.path[0];
    return { damage: field ? `see "${String(field)}"` : 'not an object' };
  } catch (error) {
    return { damage: error instanceof SyntaxError ? 'not JSON' : 'unreadable' };
  }
}

/** Replaces the file in one step. One that is damaged is first copied aside, since it may be a slip of the hand. */
export function writeSettings(settings: Settings, isDamaged: boolean): void {
  const file = settingsFile();
  const fresh = `${file}.${process.pid}`;
  makeFolder(dirname(file));
  if (isDamaged) copyFileSync(file, `${file}.damaged`);
  writeFileSync(fresh, `${JSON.stringify(settings, null, 2)}\n`);
  renameSync(fresh, file);
}
