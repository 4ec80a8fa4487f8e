import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import { times } from '../../../core/lists';
import type { DungeonEvent } from '../../../dungeon/events';
import {
  type Grid,
  knownTiles,
  type Point,
  samePoint,
  type Size,
  sizeOf,
  TILE,
  tileAt,
} from '../../../dungeon/level';
import { stepsTo } from '../../../dungeon/movement';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { currentLevel, type DungeonState } from '../../../dungeon/state';
import { COLOURS } from '../../graphics/colour';
import { partyLines } from '../../graphics/combatants';
import type { Line } from '../../graphics/line';
import { drawWalls, mapDrawer, originOf, type Viewport, viewportFor } from '../../graphics/map';
import { AT_REST, poseOf } from '../../graphics/motion/animation';
import { figureId, MAP, PARTY, pathOf } from '../../graphics/motion/dungeon';
import { SPRITE_SIZE } from '../../graphics/sprites';
import { drawStage, inRow, scaleFor } from '../../graphics/stage';
import { legendLines, letterTiles, stoneTiles } from '../../graphics/tiles';
import { useBody, useDepth, usePictures } from '../../kit/display';
import { Clickable, Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useFrame } from '../../kit/show';
import { actions } from '../../store/store';
import { LogAndRules } from './log-pane';
import { partySprites, type Scene, type SceneProps } from './scene';

interface MapViewProps extends SceneProps {
  /** The frame whose level is shown, while the party is still on its way out of it. */
  readonly left?: DungeonFrame;
  readonly marked?: Point;
  readonly onTile?: (point: Point) => void;
  /** What takes the place of the log, in a pane of `useMapLayout().lower`. */
  readonly children?: ReactNode;
  /** The rows that the children need. */
  readonly lowerRows?: number;
}

interface MapLayout {
  readonly view: Viewport;
  readonly map: Size;
  readonly side: Size;
  readonly lower: Size;
}

const LEAST = { side: 30, log: 4, map: 15 };
/** A larger window gets more map, not more log. */
const MOST_LOG = 9;

export function hasRoomUnderMap(body: Size, rows: number): boolean {
  return body.height - LEAST.map >= rows;
}

export function useMapLayout(state: DungeonState, lowerRows: number = LEAST.log): MapLayout {
  const body = useBody();
  const { tiles } = currentLevel(state);
  const whole = sizeOf(tiles);
  return useMemo(() => {
    const view = viewportFor(whole, {
      width: body.width - LEAST.side - 2,
      height: body.height - lowerRows - 2,
    });
    const height = Math.max(
      view.height * view.tile.height + 2,
      LEAST.map,
      body.height - Math.max(MOST_LOG, lowerRows),
    );
    const width = Math.max(view.width * view.tile.width + 2, body.width >> 1);
    return {
      view,
      map: { width, height },
      side: { width: body.width - width, height },
      lower: { width: body.width, height: body.height - height },
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- both sizes are made anew on each render
  }, [body.width, body.height, whole.width, whole.height, lowerRows]);
}

/** A level that is only looked at: in a replay, or as the party walks out of it. */
export function LevelView<Shown extends DungeonFrame>({
  scene,
  left,
}: SceneProps<Shown> & { readonly left?: Shown }): ReactElement {
  return scene.theme.levelView?.(scene, left) ?? <MapView scene={scene} left={left} />;
}

export function MapView({ scene, left, marked, onTile, children, lowerRows }: MapViewProps): ReactElement {
  const { state } = left ?? scene.moment.frame;
  const { view, map, side, lower } = useMapLayout(state, lowerRows);
  return (
    <>
      <Box>
        <Pane title="Map" {...map} padding={0}>
          <Board {...{ scene, state, view, marked, onTile }} {...inside(map, 0)} />
        </Pane>
        <PartyPane scene={scene} state={state} {...side} />
      </Box>
      {children ?? <LogAndRules scene={scene} state={state} height={lower.height} />}
    </>
  );
}

interface BoardProps extends SceneProps, Size {
  readonly state: DungeonState;
  readonly view: Viewport;
  readonly marked?: Point;
  readonly onTile?: (point: Point) => void;
}

/** During a walk: what lay on the way is still there, and what the walk uncovers is already seen. */
function gridOnTheWay({ before, moment }: Scene): Grid {
  const [was, now] = [(before ?? moment.frame).state, moment.frame.state];
  const later = knownTiles(now.levels[was.depth] ?? currentLevel(was));
  return knownTiles(currentLevel(was)).map((row, y) =>
    row.replaceAll(TILE.unseen, (_, x: number) => later[y]?.[x] ?? TILE.unseen),
  );
}

/** What lies behind a painted level, whatever the theme. */
const Darkness = memo(function Darkness({ width, height }: Size): ReactElement {
  const line = [{ text: ' '.repeat(width), back: COLOURS.black }];
  return (
    <Box position="absolute">
      <Lines lines={times(height, () => line)} width={width} />
    </Box>
  );
});

interface WallsProps extends Size {
  readonly place: string;
  readonly view: Viewport;
}

/** The walls around a level, which also take the place of the pane's border. */
const Walls = memo(function Walls({ place, view, width, height }: WallsProps): ReactElement {
  const depth = useDepth();
  const whole = { width: width + 2, height: height + 2 };
  const floor = { width: view.width * view.tile.width, height: view.height * view.tile.height };
  return (
    <Box position="absolute">
      <Lines lines={drawWalls(place, whole, floor, view.tile.width, depth).lines} width={whole.width} />
    </Box>
  );
});

/** The level's tiles, in the middle of their room. */
function Board({ scene, state, view, marked, onTile, width, height }: BoardProps): ReactElement {
  const place = scene.theme.sceneryOf(state);
  const depth = useDepth();
  // With 16 colours there are no shades to light a floor with.
  const isPainted = usePictures() && depth >= 8;
  const draw = useMemo(
    () => mapDrawer(isPainted ? stoneTiles(place, depth) : letterTiles, view),
    [isPainted, place, depth, view],
  );
  const frame = useFrame(scene.show, (whole) => whole);
  const pose = poseOf(frame, PARTY);
  const isOnTheWay = pose.stepsLeft !== undefined || state !== scene.moment.frame.state;
  const level = currentLevel(state);
  const grid = isOnTheWay ? gridOnTheWay(scene) : knownTiles(level);
  const party =
    (isOnTheWay && pathOf(scene.moment.events as DungeonEvent[]).at(-1 - (pose.stepsLeft ?? 0))) ||
    state.position;
  const [isDark, whole] = [level.fog !== undefined, sizeOf(grid)];
  const isAllInView = whole.width === view.width && whole.height === view.height;
  const isWalled = isPainted && isAllInView && !isDark && tileAt(grid, { x: 0, y: 0 }) !== TILE.wall;
  const hidden = poseOf(frame, MAP).dissolve ?? 0;
  const lines = draw({ grid, party, pose, marked, isDark, isWalled, hidden });
  const click = ({ x, y }: Point): void => {
    const origin = originOf(grid, party, view);
    onTile?.({
      x: origin.x + Math.floor(x / view.tile.width),
      y: origin.y + Math.floor(y / view.tile.height),
    });
  };
  const columns = view.width * view.tile.width;
  return (
    <Box flexGrow={1} alignItems="center" justifyContent="center">
      {isWalled && <Walls {...{ place, view, width, height }} />}
      {isPainted && !isWalled && (columns < width || lines.length < height) && (
        <Darkness width={width} height={height} />
      )}
      <Clickable onClick={onTile && click}>
        <Lines lines={lines} width={columns} />
      </Clickable>
    </Box>
  );
}

interface PartyPaneProps extends SceneProps, Size {
  readonly state: DungeonState;
}

const PORTRAIT_ROWS = 8;
/** The picture, the legend and the gaps between them. */
const OTHER_ROWS = PORTRAIT_ROWS + 5;

/** Beside the map: the members, the rule set's notes and the legend, under a picture if there is room. */
function PartyPane({ scene: { game, theme, show }, state, width, height }: PartyPaneProps): ReactElement {
  const [hasPictures, depth] = [usePictures(), useDepth()];
  const { members } = state.party;
  const frame = useFrame(show, (whole) =>
    members.some(({ who }) => poseOf(whole, figureId(who)).health !== undefined) ? whole : AT_REST,
  );
  const room = inside({ width, height });
  const notes = theme.mapNotes(state, { ...room, height: room.height - 2 * members.length - OTHER_ROWS });
  return useMemo(() => {
    const legend = legendLines(game.words.tiles(state), room.width);
    const spare = room.height - 2 * members.length - notes.length - legend.length;
    const party = partyLines(members, room.width, spare >= 0, ({ who }) => poseOf(frame, figureId(who)));
    const gap: Line[] = room.height - party.length - notes.length - legend.length >= 2 ? [[]] : [];
    const rows = Math.min(spare - 3, PORTRAIT_ROWS * scaleFor(room.width, spare - 3, members.length));
    const setting = {
      place: theme.sceneryOf(state),
      width: room.width,
      height: 2 * rows,
      scale: scaleFor(room.width, rows, members.length),
      depth,
    };
    const figures = inRow(partySprites(theme, state), room.width);
    const fits = hasPictures && rows >= PORTRAIT_ROWS - 1 && room.width >= members.length * (SPRITE_SIZE - 3);
    const picture = fits ? [...drawStage(setting, figures).lines, []] : [];
    const lines = [...picture, ...party, ...gap, ...notes, ...gap, ...legend];
    const note = spare >= 0 ? undefined : 'health, power';
    return <Pane title="Party" {...{ note, width, height, lines }} />;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a step changes the state, but nothing that this pane shows
  }, [members, state.depth, JSON.stringify(notes), frame, width, height, hasPictures]);
}

/** Walks to a tile by single steps, and stops early at anything but treasure. */
export function walkTo(state: DungeonState, goal: Point): void {
  if (samePoint(state.position, goal)) return;
  const steps = stepsTo(state, (point) => samePoint(point, goal));
  if (steps.length > 0) actions.act(...steps);
  else actions.notify('The party knows no clear way there.');
}
