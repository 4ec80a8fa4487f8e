import art from '../../../assets/art.json' with { type: 'json' };
import parts from '../../../assets/creature-parts.json' with { type: 'json' };
import bosses from '../../../assets/sprites/bosses.json' with { type: 'json' };
import creatures from '../../../assets/sprites/creatures.json' with { type: 'json' };
import heroes from '../../../assets/sprites/heroes.json' with { type: 'json' };
import monsters from '../../../assets/sprites/monsters.json' with { type: 'json' };
import palette from '../../../assets/sprites/palette.json' with { type: 'json' };
import props from '../../../assets/sprites/props.json' with { type: 'json' };
import relics from '../../../assets/sprites/relics.json' with { type: 'json' };
import skills from '../../../assets/sprites/skills.json' with { type: 'json' };
import type { Species } from '../../arena/species';
import { SeededDice } from '../../core/dice';
import { remember } from '../../core/lists';
import { Canvas } from './canvas';
import { type Line, span, type Style } from './line';

export type Facing = 'left' | 'right';

export interface Sprite {
  readonly image: Canvas;
  /** The way that the image faces. */
  readonly facing: Facing;
}

/** The width and height of all sprites but bosses and lettering. */
export const SPRITE_SIZE = 12;

const SHEETS = { heroes, creatures, props, monsters, bosses, relics, skills };

export type SpriteSheet = keyof typeof SHEETS;

const decoded = new Map<readonly string[], Sprite>();

function rowsOf(sheet: SpriteSheet, id: string): readonly string[] | undefined {
  const sprites: Readonly<Record<string, readonly string[]>> = SHEETS[sheet];
  return Object.hasOwn(sprites, id) ? sprites[id] : undefined;
}

export function hasSprite(sheet: SpriteSheet, id: string): boolean {
  return rowsOf(sheet, id) !== undefined;
}

/** A stored game may name what this version has never heard of, which gets the "unknown" sprite. */
export function spriteOf(sheet: SpriteSheet, id: string): Sprite {
  const rows = rowsOf(sheet, id);
  if (!rows) return spriteOf('monsters', 'unknown');
  const facing = sheet === 'monsters' || sheet === 'bosses' ? 'left' : 'right';
  return remember(decoded, rows, () => ({ image: Canvas.of(rows, palette), facing }));
}

/** A custom creature that is named after a monster looks like it. Any other is put together from parts. */
export function creatureSprite(species: Species): Sprite {
  const sheet = (['creatures', 'monsters'] as const).find((each) => hasSprite(each, species.id));
  return sheet ? spriteOf(sheet, species.id) : { image: spriteFromParts(species), facing: 'right' };
}

const PLATED_ARMOR = 3;

/** A custom creature: its name picks a body, a head and colours, and its armor and abilities add their marks. */
export function spriteFromParts({ name, armor, abilities }: Species): Canvas {
  const dice = SeededDice.from(name.toLowerCase());
  const [body, head] = [dice.pick(parts.bodies), dice.pick(parts.heads)];
  const [[s = '', d = '', h = ''] = [], [t = '', u = ''] = []] = dice.draw(parts.hides, 2);
  const trim = armor >= PLATED_ARMOR ? parts.plate : { t, u };
  const palette = { ...parts.palette, s, d, h, ...trim };
  const canvas = new Canvas(12, 12)
    .draw(Canvas.of(body, palette), 0, 12 - body.length)
    .draw(Canvas.of(head, palette), 0, 0);
  for (const [ability, mark] of Object.entries(parts.marks))
    if (ability in abilities) canvas.draw(Canvas.of(mark, palette), 0, 0);
  return canvas;
}

export const ART_WIDTH = 13;
export const ART_HEIGHT = 5;

const PICTURES = new Map<string, readonly string[]>(Object.entries(art));

export function letterArt(id: string, tone?: Style): Line[] {
  return (PICTURES.get(id) ?? art.unknown).map((row) => [span(row, tone)]);
}

/** Half blocks can't be read once they are turned into ASCII, so there a banner is the plain word. */
export function banner(id: 'logo' | 'victory' | 'defeat', tone: Style, unicode: boolean): Line[] {
  const word = [...(id === 'logo' ? 'crawlbrawl' : id).toUpperCase()].join(' ');
  const rule = '='.repeat(word.length + 6);
  return (unicode ? art[id] : [rule, `   ${word}   `, rule]).map((row) => [span(row, tone)]);
}
