import { useMemo } from 'react';
import type { CampaignEvent } from '../../../campaign/events';
import type { DungeonEvent } from '../../../dungeon/events';
import type { DungeonFrame } from '../../../dungeon/frame';
import { monstersOf } from '../../../dungeon/state';
import { fightScript, type Script } from '../../motion/fight';
import { AT_REST, type Cue, durationOf } from '../../motion/frame';
import { useFrame, useShow } from '../../motion/show';
import { arrivalCue, findCues, walkCues } from '../../motion/walk';
import type { Scene, Turn } from './scene';

/** A command can end one view and open another: the walk into a fight, or the blow that wins it. */
interface Direction {
  readonly leaving: Script;
  readonly entering: Script;
}

/** A whole fight on auto is hurried through in this time. */
const LONGEST_SHOW_MS = 3500;
const NO_CUES: readonly Cue[] = [];
const NOTHING: Script = { cues: NO_CUES, told: [] };

/** Pure: what to show of a turn, in the view that it leaves and in the one that it is in. */
function directionOf<Shown extends DungeonFrame>({ look, moment, before }: Turn<Shown>): Direction {
  const [was, now] = [before?.state, moment.frame.state];
  if (!was) return { leaving: NOTHING, entering: NOTHING };
  const events = moment.events as readonly DungeonEvent[];
  // The log tells of a walk once it is over.
  const onMap = (walk: Cue[], ...rest: Cue[]): Script => ({
    cues: [...walk, ...rest],
    told: [...walk.map(() => 0), ...rest.map(() => events.length)],
  });
  const fighting = (): Script => {
    const { cues, told } = fightScript(
      moment.events as readonly CampaignEvent[],
      [...was.party.members, ...monstersOf(was)],
      look.missIsCharm,
    );
    const more = look.flourishes?.(was, now) ?? [];
    return { cues: [...cues, ...more], told: [...told, ...more.map(() => events.length)] };
  };
  if (was.fight)
    return now.fight
      ? { leaving: NOTHING, entering: fighting() }
      : { leaving: fighting(), entering: NOTHING };
  if (!now.fight && look.greeting(moment))
    return { leaving: onMap(walkCues(events)), entering: onMap([], arrivalCue()) };
  const walking = onMap(walkCues(events), ...findCues(events));
  if (now.phase === 'explore') return { leaving: NOTHING, entering: walking };
  return { leaving: walking, entering: now.fight ? fighting() : NOTHING };
}

/** Plays a turn. While `left` is there, the view of that frame is still to be shown. */
export function useScene<Shown extends DungeonFrame>(
  turn: Turn<Shown>,
  speed: number = 1,
): { scene: Scene<Shown>; left: Shown | undefined } {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a turn is made anew on each render, and its moment is not
  const { leaving, entering } = useMemo(() => directionOf(turn), [turn.moment]);
  const paceOf = ({ cues }: Script): number => speed * Math.max(1, durationOf(cues) / LONGEST_SHOW_MS);
  const last = useShow(leaving.cues, paceOf(leaving), true);
  const isLeaving = useFrame(last, (frame) => frame !== AT_REST);
  const next = useShow(isLeaving ? NO_CUES : entering.cues, paceOf(entering));
  const scene = isLeaving
    ? { ...turn, show: last, told: leaving.told }
    : { ...turn, show: next, told: entering.told };
  return { scene, left: isLeaving ? turn.before : undefined };
}
