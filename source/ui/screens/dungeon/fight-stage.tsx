import type { ReactElement } from 'react';
import { at, best, times } from '../../../core/lists';
import type { Combatant } from '../../../dungeon/combatant';
import { actorOf } from '../../../dungeon/state';
import { COLOURS } from '../../graphics/colour';
import { healthLine } from '../../graphics/combatants';
import { healthBar } from '../../graphics/gauges';
import { cut, type Line, lineWidth, span } from '../../graphics/line';
import { type AnimationFrame, AT_REST, type Pose, poseOf } from '../../graphics/motion/animation';
import { GONE } from '../../graphics/motion/cues';
import { figureId } from '../../graphics/motion/dungeon';
import { ART_HEIGHT, letterArt } from '../../graphics/sprites';
import type { Figure } from '../../graphics/stage';
import { useBody, usePictures } from '../../kit/display';
import { Clickable, Lines } from '../../kit/lines';
import { Stage } from '../../kit/pictures';
import { type Show, useFrame } from '../../kit/show';
import type { Formation, StageLayout } from './fight-layout';
import { type FightSides, type ShownCombatant, targetNumber } from './fight-sides';
import type { SceneProps } from './scene';

interface FightStageProps extends SceneProps {
  readonly sides: FightSides;
  readonly layout: StageLayout;
  /** The lines under each monster's bar. */
  readonly notes: readonly (readonly Line[])[];
  readonly target?: Combatant;
  readonly onPick?: (body: Combatant) => void;
}

/** One who stands on the stage, and the words under it. */
interface OnStage {
  readonly shown: ShownCombatant;
  readonly x: number;
  readonly formation: Formation;
  readonly title: string;
  readonly notes: readonly Line[];
}

function restingPose({ isGone }: ShownCombatant): Pose {
  return isGone ? GONE : {};
}

/** The figures, and under each its name, its bar and its notes. */
export function FightStage({ scene, sides, layout, notes, target, onPick }: FightStageProps): ReactElement {
  const { width } = useBody();
  const { theme, moment, show } = scene;
  const { members, monsters, scale, rows } = layout;
  const actor = actorOf(moment.frame.state);
  const foes = sides.monsters.map(({ body }) => body);
  const stands: OnStage[] = [
    ...(members
      ? sides.members.map((shown, rank) => ({
          shown,
          x: at(members.xs, rank),
          formation: members,
          title: `${shown.body === actor ? '▸ ' : ''}${shown.body.name}`,
          notes: [],
        }))
      : []),
    ...sides.monsters.map((shown, rank) => ({
      shown,
      x: at(monsters.xs, rank),
      formation: monsters,
      title: `${targetNumber(shown.body, foes)} ${shown.body.name}`,
      notes: at(notes, rank),
    })),
  ];
  const figures = stands.map(({ shown, x, formation }): Figure => {
    const { who } = shown.body;
    const sprite = theme.spriteOf(moment.frame.state, who);
    const label = shown.body === actor ? { text: '▼', colour: COLOURS.a } : undefined;
    const isBehind = formation.isCrowded && formation.xs.indexOf(x) % 2 === 1;
    return { id: figureId(who), sprite, x, pose: restingPose(shown), label, isBehind };
  });
  const aimed = figures.find(({ id }) => target && id === figureId(target.who));
  const greeting = theme.greeting(moment);
  const pick = ({ x }: { readonly x: number }): void =>
    onPick?.(best(stands, (stand) => -Math.abs(stand.x - x)).shown.body);
  return (
    <Clickable flexDirection="column" onClick={onPick && pick}>
      {usePictures() && rows > 0 && (
        <Stage
          {...{ width, scale, figures, show }}
          place={theme.sceneryOf(moment.frame.state)}
          height={rows}
          finish={(canvas, frame) => {
            if (greeting) canvas.write(` ${greeting} `, width / 2, canvas.height, COLOURS.gold);
            else if (aimed && frame === AT_REST) canvas.write('▲', aimed.x, canvas.height, COLOURS.gold);
          }}
        />
      )}
      <Captions show={show} stands={stands} target={target} hasArt={rows > 0} />
    </Clickable>
  );
}

interface CaptionsProps {
  readonly show: Show;
  readonly stands: readonly OnStage[];
  readonly target: Combatant | undefined;
  readonly hasArt: boolean;
}

function Captions({ show, stands, target, hasArt }: CaptionsProps): ReactElement {
  const { width } = useBody();
  const inLetters = !usePictures() && hasArt;
  const frame = useFrame(show, (whole) => whole);
  const captions = stands
    .toSorted((one, other) => one.x - other.x)
    .map((stand) => ({ x: stand.x, lines: captionOf(stand, frame, inLetters, stand.shown.body === target) }));
  const lines = times(Math.max(...captions.map((caption) => caption.lines.length)), (row) =>
    captions.reduce<Line>((line, { x, lines: own }) => {
      const piece = own[row] ?? [];
      return [...line, ' '.repeat(Math.max(0, x - (lineWidth(piece) >> 1) - lineWidth(line))), ...piece];
    }, []),
  );
  return <Lines lines={lines} width={width} />;
}

function captionOf(
  { shown, formation, title, notes }: OnStage,
  frame: AnimationFrame,
  inLetters: boolean,
  isTarget: boolean,
): Line[] {
  const { body, coming } = shown;
  const pose = poseOf(frame, figureId(body.who), restingPose(shown));
  const isStriking = pose.isActing && body.who.side !== 'party';
  const tone = pose.tint ? 'marked' : isStriking ? 'flash' : isTarget ? 'bright' : undefined;
  const art = inLetters ? letterArt(body.kind, pose.tint ? 'alarm' : 'gold') : [];
  const remark = inLetters && pose.remark;
  const width = Math.min(formation.column - 2, 24);
  const lines = [
    ...times(inLetters ? ART_HEIGHT : 0, (row) => art[row] ?? []),
    [span(cut(remark || title, formation.column), tone)],
    // A member's numbers are in the party's pane.
    body.who.side === 'party'
      ? healthBar(pose.health ?? body.health, body.maxHealth, width, coming)
      : healthLine({ body, pose, coming }, width),
    ...notes,
  ];
  return pose.dissolve === 1 ? lines.map(() => []) : lines;
}
