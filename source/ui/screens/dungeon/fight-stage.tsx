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
import { letterArt } from '../../graphics/sprites';
import type { Figure } from '../../graphics/stage';
import { usePictures } from '../../kit/display';
import { Clickable, Lines } from '../../kit/lines';
import { Stage } from '../../kit/pictures';
import { useFrame } from '../../kit/show';
import { useBody } from '../screen';
import { type FightSides, numberOf, type ShownCombatant } from './fight-cast';
import type { Ranks, StageLayout } from './fight-layout';
import { memberSprite, monsterSprite } from './figures';
import type { SceneProps } from './scene';

interface Props extends SceneProps {
  readonly cast: FightSides;
  readonly layout: StageLayout;
  /** The lines under each monster's bar. */
  readonly notes: readonly (readonly Line[])[];
  readonly target?: Combatant;
  readonly onPick?: (body: Combatant) => void;
}

/** One who stands on the stage, and the words under it. */
interface Stand {
  readonly role: ShownCombatant;
  readonly x: number;
  readonly ranks: Ranks;
  readonly title: string;
  readonly notes: readonly Line[];
}

function restingPose({ isGone }: ShownCombatant): Pose {
  return isGone ? GONE : {};
}

/** The figures, and under each its name, its bar and its notes. */
export function FightStage({ scene, cast, layout, notes, target, onPick }: Props): ReactElement {
  const { width } = useBody();
  const { theme, moment, show } = scene;
  const { members, monsters, scale, rows } = layout;
  const actor = actorOf(moment.frame.state);
  const foes = cast.monsters.map(({ body }) => body);
  const stands: Stand[] = [
    ...(members
      ? cast.members.map((role, rank) => ({
          role,
          x: at(members.xs, rank),
          ranks: members,
          title: `${role.body === actor ? '▸ ' : ''}${role.body.name}`,
          notes: [],
        }))
      : []),
    ...cast.monsters.map((role, rank) => ({
      role,
      x: at(monsters.xs, rank),
      ranks: monsters,
      title: `${numberOf(role.body, foes)} ${role.body.name}`,
      notes: at(notes, rank),
    })),
  ];
  const figures = stands.map(({ role, x, ranks }): Figure => {
    const { who } = role.body;
    const sprite = who.side === 'party' ? memberSprite(theme, who) : monsterSprite(who.kind);
    const label = role.body === actor ? { text: '▼', colour: COLOURS.a } : undefined;
    return {
      id: figureId(who),
      sprite,
      x,
      pose: restingPose(role),
      label,
      isBehind: ranks.isCrowded && ranks.xs.indexOf(x) % 2 === 1,
    };
  });
  const aimed = figures.find(({ id }) => target && id === figureId(target.who));
  const greeting = theme.greeting(moment);
  const pick = ({ x }: { readonly x: number }): void =>
    onPick?.(best(stands, (stand) => -Math.abs(stand.x - x)).role.body);
  return (
    <Clickable flexDirection="column" onClick={onPick && pick}>
      {usePictures() && (
        <Stage
          {...{ width, scale, figures, show }}
          place={theme.placeOf(moment.frame.state)}
          height={rows}
          finish={(canvas, frame) => {
            if (greeting) canvas.write(` ${greeting} `, width / 2, canvas.height, COLOURS.gold);
            else if (aimed && frame === AT_REST) canvas.write('▲', aimed.x, canvas.height, COLOURS.gold);
          }}
        />
      )}
      <Plates show={show} stands={stands} target={target} />
    </Clickable>
  );
}

function Plates({
  show,
  stands,
  target,
}: Pick<Props['scene'], 'show'> &
  Pick<Props, 'target'> & { readonly stands: readonly Stand[] }): ReactElement {
  const { width } = useBody();
  const hasPictures = usePictures();
  const frame = useFrame(show, (whole) => whole);
  const plates = stands
    .toSorted((one, other) => one.x - other.x)
    .map((stand) => ({ x: stand.x, lines: plateOf(stand, frame, hasPictures, stand.role.body === target) }));
  const lines = times(Math.max(...plates.map((plate) => plate.lines.length)), (row) =>
    plates.reduce<Line>((line, { x, lines: own }) => {
      const piece = own[row] ?? [];
      return [...line, ' '.repeat(Math.max(0, x - (lineWidth(piece) >> 1) - lineWidth(line))), ...piece];
    }, []),
  );
  return <Lines lines={lines} width={width} />;
}

function plateOf(
  { role, ranks, title, notes }: Stand,
  frame: AnimationFrame,
  hasPictures: boolean,
  isTarget: boolean,
): Line[] {
  const { body, coming } = role;
  const pose = poseOf(frame, figureId(body.who), restingPose(role));
  const tone = pose.tint
    ? 'marked'
    : pose.isActing && body.who.side !== 'party'
      ? 'flash'
      : isTarget
        ? 'bright'
        : undefined;
  const art = hasPictures
    ? []
    : times(5, (row) => letterArt(body.kind, pose.tint ? 'alarm' : 'gold')[row] ?? []);
  const remark = !hasPictures && pose.remark;
  const width = Math.min(ranks.column - 2, 24);
  const lines = [
    ...art,
    [span(cut(remark || title, ranks.column), tone)],
    // A member's numbers are in the party's pane.
    body.who.side === 'party'
      ? healthBar(pose.health ?? body.health, body.maxHealth, width, coming)
      : healthLine({ body, pose, coming }, width),
    ...notes,
  ];
  return pose.dissolve === 1 ? lines.map(() => []) : lines;
}
