import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Size } from '../../dungeon/level';
import { Lines } from '../components/lines';
import { useDepth } from '../components/use-pictures';
import type { Frame } from '../motion/frame';
import { type Show, STILL, useFrame } from '../motion/show';
import type { Canvas } from './canvas';
import { drawStage, type Figure } from './stage';

/** Its size is in cells. */
interface Props extends Size {
  readonly place: string;
  readonly figures: readonly Figure[];
  readonly scale?: number;
  readonly show?: Show;
  /** Paints over the finished picture. */
  readonly finish?: (canvas: Canvas, frame: Frame) => void;
}

/** Figures in a place, still or moving. It is opaque, and so looks the same in every theme. */
export function Stage({
  place,
  width,
  height,
  figures,
  scale = 1,
  show = STILL,
  finish,
}: Props): ReactElement {
  const depth = useDepth();
  const frame = useFrame(show, (whole) => whole);
  const canvas = drawStage({ place, width, height: 2 * height, scale, depth }, figures, frame);
  finish?.(canvas, frame);
  const last = useRef<Canvas>(undefined);
  useLayoutEffect(() => {
    last.current = canvas;
  });
  return <Lines lines={canvas.linesAfter(last.current)} width={width} />;
}
