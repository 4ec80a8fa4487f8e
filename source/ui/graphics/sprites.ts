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
import { type Species, unnumberedId } from '../../arena/species';
import { type Content, entryOf, type MonsterKind } from '../../campaign/model/content';
import { SeededDice } from '../../core/dice';
import { remember } from '../../core/lists';
import { CLEAR, type Drawing, type Picture } from '../../core/picture';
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
  return remember(decoded, rows, () => ({ image: Canvas.of(rows, palette), facing: facingOn(sheet) }));
}

export function prop(id: string): Sprite {
  return spriteOf('props', id);
}

const SHEET_NAMES = ['monsters', 'bosses', 'creatures', 'heroes', 'props', 'relics', 'skills'] as const;

function facingOn(sheet: SpriteSheet): Facing {
  return sheet === 'monsters' || sheet === 'bosses' ? 'left' : 'right';
}

const drawn = new WeakMap<Drawing, Canvas>();

/** A picture as it would be on this sheet: one of ours is turned that way, and a drawing is taken to face it. */
export function pictureSprite(sheet: SpriteSheet, picture: Picture): Sprite {
  const facing = facingOn(sheet);
  if (typeof picture !== 'string')
    return { image: remember(drawn, picture, () => canvasOf(picture)), facing };
  const sprite = spriteOf([sheet, ...SHEET_NAMES].find((each) => hasSprite(each, picture)) ?? sheet, picture);
  return turned(sprite, facing);
}

/** A small drawing stands in the middle of the usual frame, on the ground. */
function canvasOf(drawing: Drawing): Canvas {
  const width = Math.max(...drawing.map(({ length }) => length));
  const pixels = new Canvas(width, drawing.length).shade((_, x, y) => drawing[y]?.[x] ?? CLEAR);
  const frame = new Canvas(Math.max(width, SPRITE_SIZE), Math.max(drawing.length, SPRITE_SIZE));
  return frame.draw(pixels, (frame.width - width) >> 1, frame.height - drawing.length);
}

function turned(sprite: Sprite, facing: Facing): Sprite {
  const { image } = sprite;
  if (sprite.facing === facing) return sprite;
  return { image: new Canvas(image.width, image.height).draw(image, 0, 0, { isMirrored: true }), facing };
}

/** The sprite of an id, or else of the last word in it that has one: a giant-rat looks like a rat. */
function namesake(sheets: readonly SpriteSheet[], id: string): Sprite | undefined {
  for (const word of [id, ...id.split('-').reverse()]) {
    const sheet = sheets.find((each) => hasSprite(each, word));
    if (sheet) return spriteOf(sheet, word);
  }
  return undefined;
}

const monsterSprites = new WeakMap<MonsterKind, Sprite>();

function spriteOfKind({ id, name, picture, moves, traits = {} }: MonsterKind): Sprite {
  if (picture) return pictureSprite(traits.boss ? 'bosses' : 'monsters', picture);
  const sheets: SpriteSheet[] = traits.boss ? ['bosses', 'monsters'] : ['monsters', 'creatures', 'bosses'];
  const glares = moves.some(({ effects }) => effects.some((effect) => effect.do === 'glare'));
  const build = { name, armor: traits.armor ?? 0, abilities: { ...traits, ...(glares && { glare: 1 }) } };
  return turned(namesake([...sheets, 'creatures', 'heroes'], id) ?? spriteFromParts(build), 'left');
}

/** A stored run may name a monster that its content lacks. */
export function monsterSpriteIn({ monsters }: Content, id: string): Sprite {
  const kind = entryOf(monsters, id);
  return kind ? remember(monsterSprites, kind, () => spriteOfKind(kind)) : spriteOf('monsters', id);
}

/** For a class, a relic or a skill. One that has no namesake gets one of ours, always the same. */
export function entrySprite(sheet: 'heroes' | 'relics' | 'skills', id: string, picture?: Picture): Sprite {
  if (picture) return pictureSprite(sheet, picture);
  const found = namesake(sheet === 'heroes' ? [sheet, 'creatures', 'monsters'] : [sheet, 'props'], id);
  if (found) return turned(found, 'right');
  if (sheet === 'heroes') return spriteOf(sheet, SeededDice.from(id).pick(Object.keys(heroes)));
  return spriteOf('props', sheet === 'relics' ? 'relic' : 'scroll');
}

/** A custom creature that is named after a monster looks like it. Any other is put together from parts. */
export function creatureSprite(species: Species): Sprite {
  if (species.picture) return pictureSprite('creatures', species.picture);
  const id = unnumberedId(species.id);
  const sheet = (['creatures', 'monsters'] as const).find((each) => hasSprite(each, id));
  return sheet ? spriteOf(sheet, id) : spriteFromParts(species);
}

const PLATED_ARMOR = 3;

/** A custom creature: its name picks a body, a head and colours, and its armor and abilities add their marks. */
function spriteFromParts({ name, armor, abilities }: Pick<Species, 'name' | 'armor' | 'abilities'>): Sprite {
  const dice = SeededDice.from(name.toLowerCase());
  const [body, head] = [dice.pick(parts.bodies), dice.pick(parts.heads)];
  const [[s = '', d = '', h = ''] = [], [t = '', u = ''] = []] = dice.draw(parts.hides, 2);
  const trim = armor >= PLATED_ARMOR ? parts.plate : { t, u };
  const palette = { ...parts.palette, s, d, h, ...trim };
  const canvas = new Canvas(SPRITE_SIZE, SPRITE_SIZE)
    .draw(Canvas.of(body, palette), 0, SPRITE_SIZE - body.length)
    .draw(Canvas.of(head, palette), 0, 0);
  for (const [ability, mark] of Object.entries(parts.marks))
    if (ability in abilities) canvas.draw(Canvas.of(mark, palette), 0, 0);
  return { image: canvas, facing: 'right' };
}

export const ART_WIDTH = 13;
export const ART_HEIGHT = 5;

const LETTER_ART = new Map<string, readonly string[]>(Object.entries(art));

export function letterArt(id: string, tone?: Style): Line[] {
  return (LETTER_ART.get(id) ?? art.unknown).map((row) => [span(row, tone)]);
}

/** Half blocks can't be read once they are turned into ASCII, so there a banner is the plain word. */
export function banner(id: 'logo' | 'victory' | 'defeat', tone: Style, unicode: boolean): Line[] {
  const word = [...(id === 'logo' ? 'crawlbrawl' : id).toUpperCase()].join(' ');
  const rule = '='.repeat(word.length + 6);
  return (unicode ? art[id] : [rule, `   ${word}   `, rule]).map((row) => [span(row, tone)]);
}
