import type { Size } from '../../dungeon/level';

export const SMALLEST: Size = { width: 80, height: 24 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}
