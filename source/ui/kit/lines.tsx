import { Box, type BoxProps, type DOMElement } from 'ink';
import { createElement, memo, type ReactElement, type ReactNode, type RefCallback } from 'react';
import type { Point } from '../../dungeon/level';
import { cellsOf, isSameLine, type Line, spanAt } from '../graphics/line';
import { rowsTransformer } from '../terminal/ink-streams';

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
    {
      ref: clicksTo(actionAt),
      style: { width, height, ...place },
      internal_transform: rowsTransformer(rows),
    },
    width > 0 ? ' \n'.repeat(rows.length).slice(0, -1) : '',
  );
}, isUnchanged);

/** What a click on this cell of a box would do, if anything. */
type ActionAt = (point: Point) => (() => void) | undefined;

const boxes = new WeakMap<DOMElement, ActionAt>();

function clicksTo(actionAt: ActionAt): RefCallback<DOMElement> {
  return (box) => {
    if (box) boxes.set(box, actionAt);
  };
}

/** What a click does: of the boxes under it, the innermost and last drawn that takes it decides. */
export function actionUnder(box: DOMElement, { x, y }: Point): (() => void) | undefined {
  const { left = 0, top = 0, width = 0, height = 0 } = box.yogaNode?.getComputedLayout() ?? {};
  const point = { x: x - left, y: y - top };
  if (point.x < 0 || point.y < 0 || point.x >= width || point.y >= height) return undefined;
  const inner = box.childNodes.map((child) =>
    child.nodeName === '#text' ? undefined : actionUnder(child, point),
  );
  return inner.findLast((action) => action) ?? boxes.get(box)?.(point);
}

interface ClickableProps extends BoxProps {
  /** Gets the cell that was clicked, counted from this box's top left corner. */
  readonly onClick: ((point: Point) => void) | false | undefined;
  readonly children?: ReactNode;
}

/** A Box that takes clicks. For a part of a line, give its span an `onClick`. */
export function Clickable({ onClick, ...box }: ClickableProps): ReactElement {
  return <Box ref={clicksTo((point) => (onClick ? () => onClick(point) : undefined))} {...box} />;
}
