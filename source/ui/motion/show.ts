import { useLayoutEffect, useMemo } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { keyRouter } from '../keys/router';
import { useGame } from '../store/store';
import { AT_REST, type Cue, durationOf, type Frame, frameAt } from './frame';

const FRAME_MS = 40;
const PACES = { full: 1, fast: 2.5, off: Infinity };

/** Cues being played. It is a store of its own, so that only those who watch it are drawn again for each frame. */
export interface Show {
  readonly frames: StoreApi<Frame>;
  /** How long it takes if no key cuts it short. */
  readonly ms: number;
  /** Starts the clock, and returns the way to stop it. */
  readonly start: () => () => void;
}

/**
 * `pace` is how many times faster than normal; at Infinity nothing moves. If another screen follows the show, a key
 * that cuts it short waits for that screen.
 */
export function showOf(cues: readonly Cue[], pace: number, endsScreen: boolean = false): Show {
  const ms = durationOf(cues) / pace;
  const frames = createStore<Frame>(() => (ms > 0 ? frameAt(cues, 0) : AT_REST));
  const start = (): (() => void) => {
    if (frames.getState() === AT_REST) return () => undefined;
    // By the clock and not by the count, so that a slow machine drops frames.
    const began = performance.now();
    const timer = setInterval(() => {
      const frame = frameAt(cues, (performance.now() - began) * pace);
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
  return { frames, ms, start };
}

/** Plays the cues from the start whenever they are a new array. The caller is not drawn again while they play. */
export function useShow(cues: readonly Cue[], speed: number = 1, endsScreen: boolean = false): Show {
  const pace = speed * PACES[useGame.getState().settings.motion];
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a change of speed must not play the cues again
  const show = useMemo(() => showOf(cues, pace, endsScreen), [cues]);
  useLayoutEffect(() => show.start(), [show]);
  return show;
}

/** Draws the caller again whenever what it picks from the frame changes. */
export function useFrame<Picked>({ frames }: Show, pick: (frame: Frame) => Picked): Picked {
  return useStore(frames, pick);
}

/** Whether it is to move, and has not had its first tick yet. */
export function useIsOpening(show: Show): boolean {
  return useFrame(show, (frame) => frame !== AT_REST && frame === show.frames.getInitialState());
}
