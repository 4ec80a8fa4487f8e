import { Canvas } from './canvas';
import type { Colour } from './colour';

const SIGNS = '0123456789+-';
const FONT = [
  '### .#. ### ### #.# ### ### ### ### ### ... ... ',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... ',
  '#.# .#. ### .## ### ### ### .#. ### ### ### ### ',
  '#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. ... ',
  '### ### ### ### ..# ### ### .#. ### ### ... ... ',
];
const PITCH = 4;

export function isNumeral(text: string): boolean {
  return /^[-+]?\d+$/.test(text);
}

/** A number in pixels, standing on a point, with a dark edge that sets it off from anything. */
export function drawNumeral(canvas: Canvas, text: string, x: number, y: number, colour: Colour): void {
  const starts = [...text].map((sign) => SIGNS.indexOf(sign) * PITCH);
  const rows = FONT.map((row) => starts.map((start) => row.slice(start, start + PITCH)).join(''));
  const image = Canvas.of(rows, { '#': '#000000' });
  const [left, top] = [x - image.width / 2, Math.max(1, y - image.height)];
  for (const step of [-1, 1]) canvas.draw(image, left + step, top).draw(image, left, top + step);
  canvas.draw(image, left, top, { filter: () => colour });
}
