import { sum } from '../../../core/lists';
import type { Canvas } from '../canvas';
import type { Colour } from '../colour';

/** How a figure differs from its sprite. Shares run from 0 to 1. */
export interface Pose {
  /** Pixels forward and up, at scale 1. */
  readonly advance?: number;
  readonly lift?: number;
  /** A share of the way to another figure, or of a step forward if that is not on the stage. */
  readonly reach?: { readonly toward: string; readonly share: number };
  readonly tint?: { readonly colour: Colour; readonly share: number };
  readonly dissolve?: number;
  readonly stone?: number;
  /** The figure is making its move. */
  readonly isActing?: boolean;
  /** What the figure's health bar shows just now. */
  readonly health?: number;
  /** A few words for a figure that is not on the stage, or is only a tile. */
  readonly remark?: string;
  /** How many tiles of a walk are still to come. */
  readonly stepsLeft?: number;
}

/** Where a figure stands: its middle, its top, and its size. `ahead` is 1 if it faces right, or else -1. */
export interface Spot {
  readonly x: number;
  readonly top: number;
  readonly height: number;
  readonly scale: number;
  readonly ahead: number;
}

/** Paints over the figures. A figure that is not on the stage has no spot. */
export type Overlay = (canvas: Canvas, spotOf: (id: string) => Spot | undefined) => void;

/** One change to the stage at rest, for one instant of an effect. Later poses win. */
export type StageChange = { readonly id: string; readonly pose: Pose } | { readonly overlay: Overlay };

/**
 * The stage at rest shows how things end, so a cue says how they look until then,
 * and finishing early is just dropping the cues.
 */
export interface Cue {
  readonly ms: number;
  /** What holds until the cue starts: a figure that will fall still stands. */
  readonly before?: readonly StageChange[];
  /** The cue's look as `progress` goes from 0 up to, but not including, 1. */
  readonly at: (progress: number) => readonly StageChange[];
  /** How many of the turn's events have happened by the cue's end, for a log that keeps pace. By default, all. */
  readonly eventsShown?: number;
}

export interface AnimationFrame extends Pick<Cue, 'eventsShown'> {
  readonly changes: readonly StageChange[];
}

export const AT_REST: AnimationFrame = { changes: [] };

export function durationOf(cues: readonly Cue[]): number {
  return sum(cues, ({ ms }) => ms);
}

function changesBefore(waiting: readonly Cue[]): StageChange[] {
  return waiting.toReversed().flatMap(({ before = [] }) => before);
}

/** The cues play one after another. */
export function frameAt(cues: readonly Cue[], ms: number): AnimationFrame {
  let left = ms;
  for (const [index, cue] of cues.entries()) {
    if (left < cue.ms)
      return {
        changes: [...changesBefore(cues.slice(index + 1)), ...cue.at(left / cue.ms)],
        eventsShown: cue.eventsShown,
      };
    left -= cue.ms;
  }
  return AT_REST;
}

export function poseOf({ changes }: AnimationFrame, id: string | undefined, resting: Pose = {}): Pose {
  return changes.reduce(
    (pose, change) => ('id' in change && change.id === id ? { ...pose, ...change.pose } : pose),
    resting,
  );
}

/** One cue out of several that start together. Those that don't apply may be left as false. */
export function together(...candidates: readonly (Cue | false)[]): Cue {
  const cues = candidates.filter((cue) => cue !== false);
  const ms = Math.max(0, ...cues.map((cue) => cue.ms));
  return {
    ms,
    before: changesBefore(cues),
    at: (progress) => cues.flatMap((cue) => frameAt([cue], progress * ms).changes),
  };
}

/** One cue out of several that follow each other. */
export function inSequence(...cues: readonly Cue[]): Cue {
  const ms = durationOf(cues);
  return { ms, before: changesBefore(cues), at: (progress) => frameAt(cues, progress * ms).changes };
}

export function pause(ms: number): Cue {
  return { ms, at: () => [] };
}
