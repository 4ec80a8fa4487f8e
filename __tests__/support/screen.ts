import xterm from '@xterm/headless';
import type { Row } from '../../source/ui/terminal/cells';
import { DEFAULT, indexed } from '../../source/ui/terminal/colours';

/** An emulated terminal, which tells what each cell looks like after some output. */
export class Emulator {
  private readonly terminal: xterm.Terminal;

  constructor({ width, height }: { width: number; height: number }) {
    this.terminal = new xterm.Terminal({
      cols: width,
      rows: height,
      allowProposedApi: true,
      convertEol: true,
    });
    this.terminal.write('\x1b[?7l');
  }

  async after(output: string): Promise<Row[]> {
    await new Promise<void>((done) => this.terminal.write(output, done));
    const { rows, cols, buffer } = this.terminal;
    return Array.from({ length: rows }, (_, y) =>
      Array.from({ length: cols }, (_, x) => {
        const cell = buffer.active.getLine(y)!.getCell(x)!;
        const effects = [
          cell.isBold(),
          cell.isDim(),
          cell.isItalic(),
          cell.isUnderline(),
          0,
          0,
          cell.isInverse(),
        ];
        return {
          glyph: cell.getWidth() === 0 ? '' : cell.getChars() || ' ',
          fore: cell.isFgDefault()
            ? DEFAULT
            : cell.isFgRGB()
              ? cell.getFgColor()
              : indexed(cell.getFgColor()),
          back: cell.isBgDefault()
            ? DEFAULT
            : cell.isBgRGB()
              ? cell.getBgColor()
              : indexed(cell.getBgColor()),
          effects: effects.reduce((bits, isOn, index) => bits | (isOn ? 2 << index : 0), 0),
        };
      }),
    );
  }
}

/** Cells as the eye has them: a plain space, or a half-block of one colour, is just its background. */
export function looks(rows: readonly Row[]): string[][] {
  return rows.map((row) =>
    row.map(({ glyph, fore, back, effects }) =>
      (glyph === ' ' && effects < 8) || (glyph === '▀' && fore === back && back !== DEFAULT && effects === 0)
        ? `on ${back}`
        : `${glyph} ${effects} ${fore} on ${back}`,
    ),
  );
}

export function glyphsOf(row: Row): string {
  return row.map(({ glyph }) => glyph).join('');
}
