import { Box, type BoxProps, type DOMElement } from 'ink';
import type { ReactElement, ReactNode, RefCallback } from 'react';
import type { Point } from '../../dungeon/level';

/** What a click on this cell of a box would do, if anything. */
type ActionAt = (point: Point) => (() => void) | undefined;

const boxes = new WeakMap<DOMElement, ActionAt>();

export function clicksTo(actionAt: ActionAt): RefCallback<DOMElement> {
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

interface Props extends BoxProps {
  /** Gets the cell that was clicked, counted from this box's top left corner. */
  readonly onClick: ((point: Point) => void) | false | undefined;
  readonly children?: ReactNode;
}

/** A Box that takes clicks. For a part of a line, give its span an `onClick`. */
export function Clickable({ onClick, ...box }: Props): ReactElement {
  return <Box ref={clicksTo((point) => (onClick ? () => onClick(point) : undefined))} {...box} />;
}
