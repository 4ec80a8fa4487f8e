import { useMemo } from 'react';
import type { CampaignEvent } from '../../../campaign/model/events';
import type { DungeonEvent } from '../../../dungeon/events';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { monstersOf } from '../../../dungeon/state';
import { AT_REST, type Cue } from '../../graphics/motion/animation';
import { arrivalCue, discoveryCues, fightCues, walkCues } from '../../graphics/motion/dungeon';
import { type Script, useFrame, useShow } from '../../kit/show';
import type { Scene, Turn } from './scene';

/** A command can end one view and open another: the walk into a fight, or the blow that wins it. */
interface Direction {
  readonly leaving?: Script;
  readonly entering?: Script;
}

function scriptOf(cues: readonly Cue[]): Script | undefined {
  return cues.length > 0 ? () => cues : undefined;
}

/** Pure: what to show of a turn, in the view that it leaves and in the one that it is in. */
function directionOf<Shown extends DungeonFrame>({ theme, moment, before }: Turn<Shown>): Direction {
  if (!before) return {};
  const was = before.state;
  const now = moment.frame.state;
  const fighting: Script = () => [
    ...fightCues(
      moment.events as readonly CampaignEvent[],
      [...was.party.members, ...monstersOf(was)],
      theme.missIsCharm,
    ),
    ...(theme.flourishes?.(was, now) ?? []),
  ];
  if (was.fight) return now.fight ? { entering: fighting } : { leaving: fighting };
  const events = moment.events as readonly DungeonEvent[];
  // The log tells of a walk once it is over.
  const walk = walkCues(events).map((cue) => ({ ...cue, told: 0 }));
  if (!now.fight && theme.greeting(moment))
    return { leaving: scriptOf(walk), entering: () => [arrivalCue()] };
  const walking = scriptOf([...walk, ...discoveryCues(events)]);
  if (now.phase === 'explore') return { entering: walking };
  return { leaving: walking, entering: now.fight ? fighting : undefined };
}

/** Plays a turn. While `left` is there, the view of that frame is still to be shown. */
export function useScene<Shown extends DungeonFrame>(
  turn: Turn<Shown>,
  speed: number = 1,
): { scene: Scene<Shown>; left: Shown | undefined } {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a turn is made anew on each render, and its moment is not
  const { leaving, entering } = useMemo(() => directionOf(turn), [turn.moment]);
  const last = useShow(leaving, speed, true);
  const isLeaving = useFrame(last, (frame) => frame !== AT_REST);
  const next = useShow(isLeaving ? undefined : entering, speed);
  return { scene: { ...turn, show: isLeaving ? last : next }, left: isLeaving ? turn.before : undefined };
}
