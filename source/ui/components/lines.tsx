import { createElement, memo, type ReactElement } from 'react';
import type { Point } from '../../dungeon/level';
import { cellsOf, isSameLine, type Line, spanAt } from '../draw/line';
import { showing } from '../terminal/frames';
import { clicksTo } from './clickable';

interface Props {
  readonly lines: readonly Line[];
  readonly width: number;
  /** Without it, as tall as its lines. */
  readonly height?: number;
  /** With it, they take no room, and are drawn so many rows down. */
  readonly top?: number;
}

function isUnchanged(old: Props, { lines, width, height, top }: Props): boolean {
  const isSameBox = old.width === width && old.height === height && old.top === top;
  return (
    isSameBox &&
    old.lines.length === lines.length &&
    old.lines.every((line, index) => isSameLine(line, lines[index] ?? []))
  );
}

/** Lines of spans, cut to size. A line that is the same object as in the last frame costs next to nothing. */
export const Lines = memo(function Lines({
  lines,
  width: room,
  height = lines.length,
  top,
}: Props): ReactElement {
  // Yoga takes a width below 0 for none, and Ink would then try to wrap.
  const width = Math.max(0, room);
  const rows = lines.slice(0, height).map((line) => cellsOf(line, width));
  const actionAt = ({ x, y }: Point): (() => void) | undefined => spanAt(lines[y] ?? [], x)?.onClick;
  const place = top === undefined ? { flexShrink: 0 } : { position: 'absolute', marginTop: top };
  // This is what Ink's Transform makes, with a size: a Box around each would double all that Ink has to lay out.
  // It holds one blank for each line, and so there is nothing to measure again when only the lines' content changes.
  return createElement(
    'ink-text',
    { ref: clicksTo(actionAt), style: { width, height, ...place }, internal_transform: showing(rows) },
    width > 0 ? ' \n'.repeat(rows.length).slice(0, -1) : '',
  );
}, isUnchanged);
