import { useState } from 'react';
import { clamp } from '../../core/lists';
import type { Recording } from '../../storage/recording';
import type { Bindings, Sign } from '../kit/keys/commands';
import { type Playback, usePlayback } from '../kit/timers';

interface Replay {
  readonly index: number;
  readonly last: number;
  readonly playback: Playback;
  readonly advance: () => void;
  /** To step and to jump, which pause it. */
  readonly seeking: Bindings;
}

/** The place in a stored game. */
export function useReplay(recording: Recording): Replay {
  const last = recording.length - 1;
  const [index, setIndex] = useState(0);
  const playback = usePlayback(index === last);
  const move = (distance: number): void => setIndex((old) => clamp(old + distance, 0, last));
  const seekBy =
    (distance: number) =>
    (sign: Sign): void => {
      playback.pause();
      move(sign * distance);
    };
  return { index, last, playback, advance: () => move(1), seeking: { step: seekBy(1), jump: seekBy(last) } };
}
