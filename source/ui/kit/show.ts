import { useLayoutEffect, useMemo } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { once } from '../../core/remembered';
import { type AnimationFrame, AT_REST, type Cue, durationOf, frameAt } from '../graphics/motion/animation';
import { useDisplay } from './display';
import { keyRouter } from './keys/router';

const FRAME_MS = 40;
const PACES = { full: 1, fast: 2.5, off: Infinity };

/** A whole fight on auto is hurried through in this time. */
const LONGEST_SHOW_MS = 3500;

/** Makes the cues. It is not called before they are needed, so that a key is answered first. */
export type Script = () => readonly Cue[];

/** Cues being played. It is a store of its own, so that only those who watch it are drawn again for each frame. */
export interface Show {
  /** Until the first tick it is empty, and `opening` stands for it. */
  readonly frames: StoreApi<AnimationFrame | undefined>;
  readonly opening: () => AnimationFrame;
  /** How long it takes if no key cuts it short. */
  readonly ms: () => number;
  /** Starts the clock, and returns the way to stop it. */
  readonly start: () => () => void;
}

export const STILL: Show = {
  frames: createStore(() => AT_REST),
  opening: () => AT_REST,
  ms: () => 0,
  start: () => () => undefined,
};

/**
 * `pace` is how many times faster than normal; at Infinity nothing moves. If another screen follows the show, a key
 * that cuts it short waits for that screen.
 */
export function showOf(script: Script | undefined, pace: number, endsScreen: boolean = false): Show {
  if (!script || pace === Infinity) return STILL;
  const cues = once(script);
  const rate = once(() => pace * Math.max(1, durationOf(cues()) / LONGEST_SHOW_MS));
  const frames = createStore<AnimationFrame | undefined>(() => undefined);
  const start = (): (() => void) => {
    // By the clock and not by the count, so that a slow machine drops frames.
    const began = performance.now();
    const timer = setInterval(() => {
      const frame = frameAt(cues(), (performance.now() - began) * rate());
      if (frame === AT_REST) stop();
      frames.setState(frame, true);
    }, FRAME_MS);
    const stopListening = keyRouter.beforeEachKey(() => {
      stop();
      frames.setState(AT_REST, true);
      return endsScreen;
    });
    const stop = (): void => {
      clearInterval(timer);
      stopListening();
    };
    return stop;
  };
  return { frames, opening: once(() => frameAt(cues(), 0)), ms: () => durationOf(cues()) / rate(), start };
}

/** Plays the script from the start whenever it is a new one. The caller is not drawn again while it plays. */
export function useShow(script: Script | undefined, speed: number = 1, endsScreen: boolean = false): Show {
  const pace = speed * PACES[useDisplay().motion];
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a change of speed must not play the cues again
  const show = useMemo(() => showOf(script, pace, endsScreen), [script]);
  useLayoutEffect(() => show.start(), [show]);
  return show;
}

/** Draws the caller again whenever what it picks from the frame changes. */
export function useFrame<Picked>({ frames, opening }: Show, pick: (frame: AnimationFrame) => Picked): Picked {
  return useStore(frames, (frame) => pick(frame ?? opening()));
}

/** Whether it is to move, and has not had its first tick yet. */
export function useIsOpening({ frames }: Show): boolean {
  return useStore(frames, (frame) => frame === undefined);
}
