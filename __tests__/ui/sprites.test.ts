import { expect, test } from '@jest/globals';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { CLASSES } from '../../source/content/descent/classes';
import { BOSSES, MONSTERS } from '../../source/content/descent/monsters';
import { hasSprite, spriteOf } from '../../source/ui/graphics/sprites';
import { pixelsOf } from '../support/pictures';

test.each([
  ['heroes', CLASSES, 12, 12],
  ['monsters', MONSTERS, 12, 12],
  ['bosses', BOSSES, 22, 14],
  ['creatures', STANDARD_SPECIES, 12, 12],
] as const)('each of the %s has a sprite of its own that fits', (sheet, kinds, width, height) => {
  const ids = kinds.map(({ id }) => id);
  expect(ids.filter((id) => !hasSprite(sheet, id))).toEqual([]);
  const images = ids.map((id) => spriteOf(sheet, id).image);
  expect(images.filter((image) => image.width > width || image.height > height)).toEqual([]);
  expect(new Set(images.map((image) => pixelsOf(image).join())).size).toBe(ids.length);
});
