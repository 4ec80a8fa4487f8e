import type { Size } from '../../dungeon/level';
import type { Depth } from '../terminal/colours';
import { Canvas } from './canvas';
import { type Colour, grain, INKS, mix } from './colour';
import { coloursOf } from './scenery';

/** In tiles. */
export const TORCH_SPACING = 4;
const BRICK = { width: 5, height: 2 };
const TORCH_REACH = 7;

/** The masonry around a floor, seen from above. All sizes are in cells. */
export function drawWalls(place: string, whole: Size, floor: Size, tileWidth: number, depth: Depth): Canvas {
  const { wall, light, flame } = coloursOf(place);
  const [left, top] = [
    Math.round((whole.width - floor.width) / 2),
    2 * Math.round((whole.height - floor.height) / 2),
  ];
  const brickAt = (_: Colour, x: number, y: number): Colour => {
    const course = Math.floor(y / BRICK.height);
    const along = x + 2 * (course % 2);
    const shade =
      along % BRICK.width === 0
        ? 0.65
        : 0.25 * grain(Math.floor(along / BRICK.width), course) + 0.25 * (y % BRICK.height);
    return mix(wall, INKS.black, shade);
  };
  const canvas = new Canvas(whole.width, 2 * whole.height).shade(brickAt);
  // Among 256 colours, a faint light would turn the stones green and pink.
  const glow = depth < 24 ? 0 : 0.3;
  const stride = TORCH_SPACING * tileWidth;
  for (let x = left + stride / 2; x < left + floor.width; x += stride)
    for (const y of [top - 2, top + 2 * floor.height]) {
      const lit = (old: Colour, ownX: number, ownY: number): Colour =>
        mix(old, light, glow * Math.max(0, 1 - Math.hypot(ownX - x + 0.5, ownY - y) / TORCH_REACH));
      canvas
        .shade(lit, x - TORCH_REACH, y - TORCH_REACH, 2 * TORCH_REACH, 2 * TORCH_REACH)
        .fill(mix(light, INKS.white, 0.5), x - 1, y, 2, 1)
        .fill(flame, x - 1, y + 1, 2, 1);
    }
  return canvas;
}
