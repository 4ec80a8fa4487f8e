import type { ReactElement } from 'react';
import { at, best, clamp, sum, times } from '../../../core/lists';
import { type Combatant, PARTY_LIMIT } from '../../../dungeon/combatant';
import type { Size } from '../../../dungeon/level';
import { actorOf } from '../../../dungeon/state';
import { COLOURS } from '../../graphics/colour';
import { healthLine } from '../../graphics/combatants';
import { healthBar } from '../../graphics/gauges';
import { cut, type Line, lineWidth, span } from '../../graphics/line';
import { type AnimationFrame, AT_REST, type Pose, poseOf } from '../../graphics/motion/animation';
import { GONE } from '../../graphics/motion/cues';
import { figureId } from '../../graphics/motion/dungeon';
import { ART_HEIGHT, letterArt, type Sprite, SPRITE_SIZE } from '../../graphics/sprites';
import { type Figure, scaleFor, spread } from '../../graphics/stage';
import { useBody, usePictures } from '../../kit/display';
import { Clickable, Lines } from '../../kit/lines';
import { Stage } from '../../kit/pictures';
import { type Show, useFrame } from '../../kit/show';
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

/** The columns that one side has, and where each of its figures stands in them. */
interface Formation {
  readonly xs: readonly number[];
  /** The width of each figure's words. */
  readonly column: number;
  /** Whether every second figure has to stand behind the others. */
  readonly isCrowded: boolean;
}

interface StageLayout {
  readonly rows: number;
  readonly scale: number;
  readonly monsters: Formation;
  /** Only a large window has room for the party too. */
  readonly members: Formation | undefined;
}

const WITH_PARTY: Size = { width: 120, height: 34 };
/** The rows under the stage in the smallest window, and as many as a larger one gives them. */
const BELOW = { least: 15, most: 21 };
/** The fewest columns that a figure can do with at scale 1, if every second one stands behind. */
const LEAST_STRIDE = 8;
/** The fewest columns for a member, when the monsters need the room. Any closer, and the first rank hides the second. */
const CLOSED_STRIDE = 7;
/** The columns at scale 1 that each side keeps clear, at its outer edge and where the sides meet. */
const MARGINS = { party: 8, monsters: 3 };
/** The pixels of height at scale 1 in which a second rank is seen over the first. */
const TWO_RANKS = 15;
/** A lone monster has as much room as a small group. */
const FEWEST_PLACES = 2.5;
const WORDS_WIDTH = { monster: 24, member: SPRITE_SIZE };
const WIDEST_COLUMN = 38;

export function turnPaneWidth(body: Size): number {
  return Math.floor(body.width * 0.475);
}

/** `rows` is the room for the figures. With too few there are none, and only their names and bars are left. */
export function stageLayout(
  body: Size,
  hasPictures: boolean,
  members: number,
  monsters: readonly Sprite[],
  rows: number = body.height - clamp(Math.round(body.height * 0.56), BELOW.least, BELOW.most),
): StageLayout {
  const { width, height } = body;
  const least = hasPictures ? SPRITE_SIZE / 2 : ART_HEIGHT;
  if (!hasPictures || rows < least)
    return {
      rows: rows < least ? 0 : ART_HEIGHT,
      scale: 1,
      monsters: formation(monsters.length, 0, width, 1),
      members: undefined,
    };

  if (width < WITH_PARTY.width || height < WITH_PARTY.height) {
    const scale = scaleFor(width, rows, PARTY_LIMIT);
    return { rows, scale, monsters: formation(monsters.length, 0, width, scale), members: undefined };
  }
  const places = Math.max(
    FEWEST_PLACES,
    sum(monsters, ({ image }) => Math.ceil(image.width / SPRITE_SIZE)),
  );
  const leastWidth = members * CLOSED_STRIDE + places * LEAST_STRIDE + MARGINS.party + MARGINS.monsters;
  const scale = Math.max(1, Math.floor(Math.min(width / leastWidth, (2 * rows) / TWO_RANKS)));
  const middle = frontLine(width, scale, members, places);
  const party = formation(members, 3 * scale, middle - MARGINS.party * scale, scale);
  // The first to act stands nearest to the monsters.
  return {
    rows,
    scale,
    monsters: formation(monsters.length, middle + scale, width - middle - MARGINS.monsters * scale, scale),
    members: { ...party, xs: party.xs.toReversed() },
  };
}

/** Where the sides meet. The party closes ranks first: it is the monsters who are aimed at, and have words under them. */
function frontLine(width: number, scale: number, members: number, places: number): number {
  const forMonsters =
    places * Math.max(WORDS_WIDTH.monster, (SPRITE_SIZE - 1) * scale) + MARGINS.monsters * scale;
  const forParty = members * Math.max(WORDS_WIDTH.member, CLOSED_STRIDE * scale) + MARGINS.party * scale;
  const closed = (members * CLOSED_STRIDE + MARGINS.party) * scale;
  const fairShare = Math.round((width * members) / (members + places));
  return Math.max(closed, Math.min(fairShare, Math.max(width - forMonsters, forParty)));
}

function formation(count: number, left: number, width: number, scale: number): Formation {
  const widest = count === 1 ? width : Math.max(WIDEST_COLUMN, 26 * scale);
  const column = Math.min(Math.floor(width / Math.max(1, count)), widest);
  const margin = (width - column * count) >> 1;
  return {
    xs: spread(count, column * count, left + margin),
    column,
    isCrowded: column < SPRITE_SIZE * scale,
  };
}
