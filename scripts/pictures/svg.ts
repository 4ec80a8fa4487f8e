import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL = { width: 9, height: 18 };
const COLUMNS = 80;
const MARGIN = 12;

const THEME = {
  back: '#16181d',
  front: '#d7dae0',
  colours: ['#16181d', '#f06c6c', '#7ecb72', '#e8c15a', '#6aa9f4', '#cf87e8', '#56c5d0', '#d7dae0'],
};

/** Blocks are drawn as rectangles, so that they tile whatever the reader's font: top, height and opacity. */
const BLOCKS: Record<string, number[]> = {
  '█': [0, 1, 1],
  '▀': [0, 0.5, 1],
  '▄': [0.5, 0.5, 1],
  '▓': [0, 1, 0.75],
  '▒': [0, 1, 0.5],
  '░': [0, 1, 0.25],
};

interface Run {
  x: number;
  text: string;
  look: string;
  cell: IBufferCell;
}

function runsOf(terminal: Terminal, y: number): Run[] {
  const runs: Run[] = [];
  for (let x = 0; x < terminal.cols; x++) {
    const cell = terminal.buffer.active.getLine(y)?.getCell(x);
    const glyph = cell?.getChars() || ' ';
    if (!cell || (glyph === ' ' && !cell.isInverse())) continue;
    const look = [
      cell.getFgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
      glyph in BLOCKS ? glyph : '',
    ].join();
    const last = runs.at(-1);
    const gap = last ? x - last.x - last.text.length : 0;
    if (last?.look === look && gap <= (glyph in BLOCKS ? 0 : 2)) last.text += ' '.repeat(gap) + glyph;
    else runs.push({ x, text: glyph, look, cell });
  }
  return runs;
}

function draw({ x, text, cell }: Run, y: number): string {
  const colour = cell.isFgDefault() ? THEME.front : THEME.colours[cell.getFgColor() % 8];
  const dimming = cell.isDim() ? 0.55 : 1;
  const [left, width] = [x * CELL.width, text.length * CELL.width];
  const rect = ([top, height, opacity]: number[]) =>
    `<rect x="${left}" y="${(y + top) * CELL.height}" width="${width}" height="${height * CELL.height}" fill="${colour}" opacity="${opacity * dimming}"/>`;
  if (text[0] in BLOCKS) return rect(BLOCKS[text[0]]);
  const columns = [...text].map((_, index) => left + index * CELL.width).join(' ');
  const style = `fill="${cell.isInverse() ? THEME.back : colour}"${cell.isBold() ? ' font-weight="bold"' : ''}${dimming < 1 ? ` opacity="${dimming}"` : ''}`;
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll(' ', '\u00a0');
  return `${cell.isInverse() ? rect(BLOCKS['█']) : ''}<text x="${columns}" y="${y * CELL.height + 14}" ${style}>${escaped}</text>`;
}

export interface Shot {
  rows: string[];
  seconds: number;
}

export function shoot(terminal: Terminal, seconds = 0): Shot {
  return {
    seconds,
    rows: Array.from({ length: terminal.rows }, (_, y) =>
      runsOf(terminal, y)
        .map((run) => draw(run, y))
        .join(''),
    ),
  };
}

/** One shot is a still; more are a film that loops. Rows that recur are stored once. */
export function svgOf(shots: Shot[]): string {
  const [width, height] = [
    COLUMNS * CELL.width + 2 * MARGIN,
    shots[0].rows.length * CELL.height + 2 * MARGIN,
  ];
  const rows = [...new Set(shots.flatMap((shot) => shot.rows))];
  const total = shots.reduce((seconds, shot) => seconds + shot.seconds, 0);
  let elapsed = 0;
  const steps = shots.map(
    ({ seconds }, index) =>
      `${((100 * ((elapsed += seconds) - seconds)) / total).toFixed(2)}%{transform:translateY(${-index * height}px)}`,
  );
  const frames = shots.map(
    (shot, index) =>
      `<g transform="translate(${MARGIN} ${MARGIN + index * height})">${shot.rows.map((row) => `<use href="#r${rows.indexOf(row)}"/>`).join('')}</g>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="14.95">`,
    shots.length > 1
      ? `<style>#film{animation:film ${total.toFixed(1)}s step-end infinite}@keyframes film{${steps.join('')}}</style>`
      : '',
    `<defs>${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>`,
    `<rect width="100%" height="100%" rx="8" fill="${THEME.back}"/>`,
    `<g id="film">${frames.join('\n')}</g></svg>\n`,
  ].join('\n');
}
