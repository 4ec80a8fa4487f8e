import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Size } from '../../dungeon/level';
import type { Canvas } from '../graphics/canvas';
import { drawIllustration, type Illustration, rowsForIllustration } from '../graphics/illustrations';
import type { Line } from '../graphics/line';
import type { AnimationFrame } from '../graphics/motion/animation';
import { drawStage, type Figure } from '../graphics/stage';
import { useDepth, usePictures } from './display';
import { Lines } from './lines';
import { type Show, STILL, useFrame } from './show';

/** Its size is in cells. */
interface Props extends Size {
  readonly place: string;
  readonly figures: readonly Figure[];
  readonly scale?: number;
  readonly show?: Show;
  /** Paints over the finished picture. */
  readonly finish?: (canvas: Canvas, frame: AnimationFrame) => void;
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

/** An illustration in as much of the spare room as it can use. There are no lines without pictures or without room. */
export function useIllustration(illustration: Illustration | undefined, spare: Size): Line[] {
  const [hasPictures, depth] = [usePictures(), useDepth()];
  const height = illustration && hasPictures ? rowsForIllustration(spare, illustration) : 0;
  return illustration && height > 0 ? drawIllustration(illustration, { ...spare, height }, depth).lines : [];
}
