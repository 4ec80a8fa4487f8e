/** A pixel that is not drawn. Any other is 0xRRGGBB. */
export const CLEAR = -1;

/** Rows of pixels, from the top. */
export type Drawing = readonly (readonly number[])[];

/** What content and creatures carry with them: the name of one of our sprites, or a drawing of their own. */
export type Picture = string | Drawing;

export const PICTURE_LIMITS = {
  monster: { width: 22, height: 14 },
  other: { width: 12, height: 12 },
  pngs: 200,
  pngSide: 256,
  pngBytes: 128 * 1024,
} as const;
