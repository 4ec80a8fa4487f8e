import { Box } from 'ink';
import { memo, type ReactElement, useMemo } from 'react';
import { times } from '../../../core/lists';
import type { DungeonEvent } from '../../../dungeon/events';
import { type Grid, knownTiles, type Point, type Size, sizeOf, TILE, tileAt } from '../../../dungeon/level';
import { currentLevel, type DungeonState } from '../../../dungeon/state';
import { COLOURS } from '../../graphics/colour';
import { drawWalls, mapDrawer, originOf, type Viewport } from '../../graphics/map';
import { poseOf } from '../../graphics/motion/animation';
import { MAP, PARTY, pathOf } from '../../graphics/motion/dungeon';
import { letterTiles, stoneTiles } from '../../graphics/tiles';
import { useDepth, usePictures } from '../../kit/display';
import { Clickable, Lines } from '../../kit/lines';
import { useFrame } from '../../kit/show';
import type { Scene, SceneProps } from './scene';

interface Props extends SceneProps, Size {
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

/** They stand in the place of the pane's border, too. */
const Walls = memo(function Walls({
  place,
  view,
  width,
  height,
}: Size & { readonly place: string; readonly view: Viewport }): ReactElement {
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
export function Board({ scene, state, view, marked, onTile, width, height }: Props): ReactElement {
  const place = scene.theme.placeOf(state);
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
  const lines = draw({
    grid,
    party,
    pose,
    marked,
    isDark,
    isWalled,
    hidden: poseOf(frame, MAP).dissolve ?? 0,
  });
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
