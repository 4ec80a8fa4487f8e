import { at, clamp, times } from '../../core/lists';
import { CLEAR } from '../../core/picture';
import type { Canvas } from './canvas';
import { type Colour, COLOURS, mix, noise, stony } from './colour';
import { type AnimationFrame, AT_REST, type Pose, poseOf, type Spot } from './motion/animation';
import { backdrop, groundOf, type Rectangle, type StageSetting } from './scenery';
import { type Facing, type Sprite, SPRITE_SIZE } from './sprites';

export interface Figure {
  /** The figure's name in cues, if any are about it. */
  readonly id?: string;
  readonly sprite: Sprite;
  /** The column of the figure's middle. */
  readonly x: number;
  /** By default, a figure faces as its sprite does. */
  readonly facing?: Facing;
  /** The figure stands in a second rank, by the wall, and is drawn first. */
  readonly isBehind?: boolean;
  /** How the figure looks at rest. */
  readonly pose?: Pose;
  /** Words over the figure's head, such as a pointer at the target. */
  readonly label?: { readonly text: string; readonly colour: Colour };
}

/** The furthest that a lunge goes, and how near it comes, at scale 1. */
const LUNGE = { furthest: 14, nearest: 9, offStage: 3 };

/** The largest scale at which so many figures fit side by side on a stage of so many cells. */
export function scaleFor(width: number, rows: number, figures: number): number {
  const fitting = Math.min(width / figures / (SPRITE_SIZE + 1), (2 * rows - 2) / SPRITE_SIZE);
  return Math.max(1, Math.floor(fitting));
}

/** The middles of so many figures, spread evenly over a stretch of columns. */
export function spread(count: number, width: number, left: number = 0): number[] {
  return times(count, (index) => left + Math.round((width * (index + 0.5)) / count));
}

/** Figures that stand still, spread likewise. */
export function inRow(sprites: readonly Sprite[], width: number, left?: number): Figure[] {
  return spread(sprites.length, width, left).map((x, rank) => ({ sprite: at(sprites, rank), x }));
}

function spotFor({ sprite, x, facing = sprite.facing, isBehind }: Figure, setting: StageSetting): Spot {
  const { scale } = setting;
  const height = sprite.image.height * scale;
  return {
    x,
    top: Math.max(0, groundOf(setting, isBehind) - height),
    height,
    scale,
    ahead: facing === 'right' ? 1 : -1,
  };
}

function filterFor({ tint, dissolve = 0, stone = 0 }: Pose, rows: number) {
  return (colour: Colour, x: number, y: number): Colour => {
    if (noise(x, y) < dissolve) return CLEAR;
    const carved = rows - y <= stone * rows ? stony(colour) : colour;
    return tint ? mix(carved, tint.colour, tint.share) : carved;
  };
}

function shiftOf({ advance = 0, reach }: Pose, { x, scale, ahead }: Spot, target?: Spot): number {
  const way = target
    ? Math.sign(target.x - x) * clamp(Math.abs(target.x - x) / scale - LUNGE.nearest, 1, LUNGE.furthest)
    : ahead * LUNGE.offStage;
  return scale * (ahead * advance + way * (reach?.share ?? 0));
}

function boundsOf({ x, top, height, scale }: Spot, { image }: Sprite): Rectangle {
  const reach = (image.width >> 1) * scale;
  return { left: x - reach, top, right: x + reach, bottom: top + height };
}

/** The figures in their place, at one instant. `covered` is what will be drawn over. */
export function drawStage(
  given: StageSetting,
  figures: readonly Figure[],
  frame: AnimationFrame = AT_REST,
  covered: readonly Rectangle[] = [],
): Canvas {
  const hasTwoRanks = figures.some(({ isBehind }) => isBehind);
  const setting = { ...given, hasTwoRanks };
  const cast = figures.map((figure) => ({
    ...figure,
    spot: spotFor(figure, setting),
    pose: poseOf(frame, figure.id, figure.pose),
  }));
  const spotOf = (id: string): Spot | undefined => cast.find((figure) => figure.id === id)?.spot;
  // Whoever lunges passes in front of the others.
  const layerOf = ({ pose, isBehind }: Figure): number => (pose?.reach ? 2 : isBehind ? 0 : 1);
  cast.sort((one, other) => layerOf(one) - layerOf(other));
  const canvas = backdrop(setting, [...covered, ...cast.map(({ spot, sprite }) => boundsOf(spot, sprite))]);
  for (const { sprite, spot, pose, label, isBehind } of cast) {
    const { scale, top, height } = spot;
    if (pose.dissolve === 1) continue;
    const width = sprite.image.width * scale;
    const left = Math.round(
      spot.x - width / 2 + shiftOf(pose, spot, pose.reach && spotOf(pose.reach.toward)),
    );
    if (setting.depth === 24 && !pose.dissolve)
      canvas.shade((old) => mix(old, COLOURS.black, 0.4), left, top + height - scale, width, 2 * scale);
    const drawing = { scale, isMirrored: spot.ahead > 0 !== (sprite.facing === 'right') };
    const y = top - scale * (pose.lift ?? 0);
    // A dark edge sets the front rank off from the one behind it.
    if (hasTwoRanks && !isBehind && !pose.dissolve)
      for (const step of [-1, 1])
        canvas.draw(sprite.image, left + step, y, { ...drawing, filter: () => COLOURS.black });
    canvas.draw(sprite.image, left, y, { ...drawing, filter: filterFor(pose, sprite.image.height) });
    if (label) canvas.write(label.text, spot.x, top - 2, label.colour);
  }
  for (const change of frame.changes) if ('overlay' in change) change.overlay(canvas, spotOf);
  return canvas;
}
