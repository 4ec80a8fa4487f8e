import type { Colour } from '../../source/ui/graphics/colour';
import { BACK, type Cell } from './cells';

/** A cell is one pixel wide and two high. */
const PIXEL = 9;
const BASELINE = 14;
const MARGIN = 12;

export interface Shot {
  cells: Cell[][];
  seconds: number;
}

function hex(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** One path for each colour, with a stroke for each run of it. */
function pixelsOf(row: Cell[]): string {
  const paths = new Map<Colour, string>();
  for (const half of [0, 1]) {
    for (let start = 0, end = 1; start < row.length; end++) {
      const colour = row[start].pixels[half];
      if (row.at(end)?.pixels[half] === colour) continue;
      if (colour !== BACK) paths.set(colour, `${paths.get(colour) ?? ''}M${start} ${half}h${end - start}`);
      start = end;
    }
  }
  const drawn = [...paths].map(([colour, path]) => `<path stroke="${hex(colour)}" d="${path}"/>`);
  return drawn.length > 0 ? `<g transform="scale(${PIXEL})translate(0 .5)">${drawn.join('')}</g>` : '';
}

/** One text for each look. Every glyph is placed, so that columns line up in any font. */
function wordsOf(row: Cell[]): string {
  const texts = new Map<string, number[]>();
  for (const [x, { glyph, ink, isBold }] of row.entries()) {
    const look = `fill="${hex(ink)}"${isBold ? ' font-weight="bold"' : ''}`;
    if (glyph) texts.set(look, [...(texts.get(look) ?? []), x]);
  }
  return Array.from(texts, ([look, columns]) => {
    const text = columns.map((x) => row[x].glyph.replace('&', '&amp;').replace('<', '&lt;')).join('');
    return `<text x="${columns.map((x) => x * PIXEL).join(' ')}" y="${BASELINE}" ${look}>${text}</text>`;
  }).join('');
}

/** The shots lie one below the other, and the strip jumps from each to the next. */
function motionOf(shots: Shot[], height: number): string {
  const total = shots.reduce((seconds, shot) => seconds + shot.seconds, 0);
  let elapsed = 0;
  const steps = shots.map(({ seconds }, index) => {
    const percent = (100 * elapsed) / total;
    elapsed += seconds;
    return `${percent.toFixed(2)}%{transform:translateY(${-index * height}px)}`;
  });
  const last = `to{transform:translateY(${(1 - shots.length) * height}px)}`;
  return `<style>#film{animation:film ${total.toFixed(1)}s step-end infinite}@keyframes film{${steps.join('')}${last}}</style>`;
}

/** One shot is a still; more are a film that loops. What recurs in a row is stored once. */
export function svgOf(shots: Shot[]): string {
  const [{ cells }] = shots;
  const [width, height] = [cells[0].length * PIXEL + 2 * MARGIN, cells.length * 2 * PIXEL + 2 * MARGIN];
  const ids = new Map<string, string>();
  const use = (shape: string, y = 0) => {
    if (!shape) return '';
    if (!ids.has(shape)) ids.set(shape, `r${ids.size.toString(36)}`);
    return `<use href="#${ids.get(shape)}"${y ? ` y="${y * 2 * PIXEL}"` : ''}/>`;
  };
  const frames = shots.map((shot, index) => {
    const rows = [pixelsOf, wordsOf].flatMap((draw) => shot.cells.map((row, y) => use(draw(row), y)));
    return `<g transform="translate(${MARGIN} ${MARGIN + index * height})">${rows.join('')}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="14.95">`,
    shots.length > 1 ? motionOf(shots, height) : '',
    `<defs>${Array.from(ids, ([shape, id]) => `<g id="${id}">${shape}</g>`).join('\n')}</defs>`,
    `<rect width="100%" height="100%" rx="8" fill="${hex(BACK)}"/>`,
    `<g id="film" shape-rendering="crispEdges">${frames.join('\n')}</g></svg>\n`,
  ].join('\n');
}
