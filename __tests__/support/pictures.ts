import { times } from '../../source/core/lists';
import type { Canvas } from '../../source/ui/graphics/canvas';

export const SETTING = { place: 'arena', width: 40, height: 14, scale: 1, depth: 24 as const };

export function pixelsOf(canvas: Canvas) {
  return times(canvas.height, (y) => times(canvas.width, (x) => canvas.at(x, y))).flat();
}
