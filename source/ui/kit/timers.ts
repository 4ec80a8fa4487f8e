import { useLayoutEffect, useState } from 'react';
import { at, clamp } from '../../core/lists';
import type { Bindings } from '../../flows/commands';
import type { Recording } from '../../storage/recording';
import { useIsCovered } from './display';
import type { Labels } from './keys/legend';
import { useLatest } from './use-latest';

const SPEEDS = [0.5, 1, 2, 4, 8, 16];

/** Calls back once, `delay` after `cue` last changed. No timer runs while the delay is undefined. */
export function useTimeout(delay: number | undefined, cue: unknown, callback: () => void): void {
  const latest = useLatest(callback);
  // Stopped in the same commit that changes the callback, or a timer that is already due would call the new one.
  useLayoutEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setTimeout(() => latest.current(), delay);
    return () => clearTimeout(timer);
  }, [delay, cue, latest]);
}

interface ReplayPlace {
  readonly index: number;
  readonly last: number;
  readonly playback: Playback;
  readonly advance: () => void;
  readonly seeking: Bindings;
}

/** The place in a stored game. */
export function useReplay(recording: Recording): ReplayPlace {
  const last = recording.length - 1;
  const [index, setIndex] = useState(0);
  const playback = usePlayback(index === last);
  const move = (distance: number): void => setIndex((old) => clamp(old + distance, 0, last));
  return { index, last, playback, advance: () => move(1), seeking: playback.seeking(move, last) };
}

interface Playback {
  /** The wait for a step that takes this long at normal speed; undefined while nothing should move. */
  readonly delayFor: (normalMs: number) => number | undefined;
  readonly pause: () => void;
  /** The keys that step and jump through a replay of this length. They pause it. */
  readonly seeking: (move: (distance: number) => void, length: number) => Bindings;
  readonly speed: number;
  readonly status: string;
  readonly bindings: Bindings;
  readonly labels: Labels;
}

export function usePlayback(isAtEnd: boolean): Playback {
  const [isPaused, setPaused] = useState(false);
  const [gear, setGear] = useState(SPEEDS.indexOf(1));
  const isCovered = useIsCovered();
  const speed = at(SPEEDS, gear);
  return {
    delayFor: (normalMs) => (isPaused || isCovered || isAtEnd ? undefined : normalMs / speed),
    pause: () => setPaused(true),
    seeking(move, length) {
      const step = (distance: number): void => {
        setPaused(true);
        move(distance);
      };
      return { step, jump: (sign) => step(sign * length) };
    },
    speed,
    status: isAtEnd ? 'The end' : `${isPaused ? 'Paused · ' : ''}Speed ${speed}x`,
    bindings: {
      pause: !isAtEnd && (() => setPaused(!isPaused)),
      speed: !isAtEnd && ((sign) => setGear(clamp(gear + sign, 0, SPEEDS.length - 1))),
    },
    labels: { pause: isPaused ? 'play' : 'pause' },
  };
}
