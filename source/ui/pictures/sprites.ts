import bosses from '../../../assets/sprites/bosses.json' with { type: 'json' };
import creatures from '../../../assets/sprites/creatures.json' with { type: 'json' };
import heroes from '../../../assets/sprites/heroes.json' with { type: 'json' };
import monsters from '../../../assets/sprites/monsters.json' with { type: 'json' };
import palette from '../../../assets/sprites/palette.json' with { type: 'json' };
import relics from '../../../assets/sprites/relics.json' with { type: 'json' };
import props from '../../../assets/sprites/props.json' with { type: 'json' };
import skills from '../../../assets/sprites/skills.json' with { type: 'json' };
import type { Species } from '../../arena/species';
import { remember } from '../../core/lists';
import { Canvas } from './canvas';
import { madeUp } from './made-up';

export type Facing = 'left' | 'right';

export interface Sprite {
  readonly image: Canvas;
  /** As it was drawn. */
  readonly facing: Facing;
}

/** The width and height of all but bosses and lettering. */
export const SPRITE_SIZE = 12;

const SHEETS = { heroes, creatures, props, monsters, bosses, relics, skills };

export type Sheet = keyof typeof SHEETS;

const decoded = new Map<readonly string[], Sprite>();

function rowsOf(sheet: Sheet, id: string): readonly string[] | undefined {
  const sprites: Readonly<Record<string, readonly string[]>> = SHEETS[sheet];
  return Object.hasOwn(sprites, id) ? sprites[id] : undefined;
}

export function hasSprite(sheet: Sheet, id: string): boolean {
  return rowsOf(sheet, id) !== undefined;
}

/** A stored game may name what this version has never heard of: that gets a stand-in. */
export function spriteOf(sheet: Sheet, id: string): Sprite {
  const rows = rowsOf(sheet, id);
  if (!rows) return spriteOf('monsters', 'unknown');
  const facing = sheet === 'monsters' || sheet === 'bosses' ? 'left' : 'right';
  return remember(decoded, rows, () => ({ image: Canvas.of(rows, palette), facing }));
}

/** A custom creature that is named after a monster looks like it. Any other is made up. */
export function creatureSprite(species: Species): Sprite {
  const sheet = (['creatures', 'monsters'] as const).find((each) => hasSprite(each, species.id));
  return sheet ? spriteOf(sheet, species.id) : { image: madeUp(species), facing: 'right' };
}
