import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { DungeonEvent } from '../../../dungeon/events';
import type { DungeonFrame } from '../../../dungeon/frame';
import { type Grid, knownTiles, type Point, type Size, sizeOf, TILE } from '../../../dungeon/level';
import { currentLevel, type DungeonState } from '../../../dungeon/state';
import { Clickable } from '../../components/clickable';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { usePictures } from '../../components/use-pictures';
import { mapDrawer, originOf, type Viewport, viewportFor } from '../../draw/map';
import { letterMason, stoneMason } from '../../draw/tiles';
import { poseOf } from '../../motion/frame';
import { useFrame } from '../../motion/show';
import { MAP, PARTY, pathOf } from '../../motion/walk';
import { useGame } from '../../store/store';
import { LogPane } from './log-pane';
import { PartyPane } from './party-pane';
import type { Scene, SceneProps } from './scene';

interface Props extends SceneProps {
  /** The frame whose level is shown, while the party is still on its way out of it. */
  readonly left?: DungeonFrame;
  readonly marked?: Point;
  readonly onTile?: (point: Point) => void;
  /** Takes the place of the log, in a pane of `useMapLayout().lower`. */
  readonly children?: ReactNode;
  /** The rows that they need. */
  readonly lowerRows?: number;
}

interface Layout {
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

export function useMapLayout(state: DungeonState, lowerRows: number = LEAST.log): Layout {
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
    const [map, side] = [
      { width, height },
      { width: body.width - width, height },
    ];
    return { view, map, side, lower: { width: body.width, height: body.height - height } };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- both sizes are made anew on each render
  }, [body.width, body.height, whole.width, whole.height, lowerRows]);
}

export function MapView({ scene, left, marked, onTile, children, lowerRows }: Props): ReactElement {
  const { state } = left ?? scene.moment.frame;
  const { view, map, side, lower } = useMapLayout(state, lowerRows);
  return (
    <>
      <Box>
        <Pane title="Map" {...map} padding={0}>
          <Box flexGrow={1} alignItems="center" justifyContent="center">
            <Board scene={scene} state={state} view={view} marked={marked} onTile={onTile} />
          </Box>
        </Pane>
        <PartyPane scene={scene} state={state} {...side} />
      </Box>
      {children ?? <LogPane scene={scene} {...lower} />}
    </>
  );
}

/** During a walk: what lay on the way is still there, and what the walk uncovers is already seen. */
function gridOnTheWay({ before, moment }: Scene): Grid {
  const [was, now] = [before ?? moment.frame, moment.frame].map(({ state }) => state) as [
    DungeonState,
    DungeonState,
  ];
  const later = knownTiles(now.levels[was.depth] ?? currentLevel(was));
  return knownTiles(currentLevel(was)).map((row, y) =>
    row.replaceAll(TILE.unseen, (_, x: number) => later[y]?.[x] ?? TILE.unseen),
  );
}

function Board({
  scene,
  state,
  view,
  marked,
  onTile,
}: Omit<Props, 'left'> & { readonly state: DungeonState; readonly view: Viewport }): ReactElement {
  const place = scene.look.placeOf(state);
  // With 16 colours there are no shades to light a floor with.
  const isPainted = [usePictures(), useGame(({ depth }) => depth >= 8)].every(Boolean);
  const draw = useMemo(
    () => mapDrawer(isPainted ? stoneMason(place) : letterMason, view),
    [isPainted, place, view],
  );
  const frame = useFrame(scene.show, (whole) => whole);
  const pose = poseOf(frame, PARTY);
  const isOnTheWay = pose.stepsLeft !== undefined || state !== scene.moment.frame.state;
  const level = currentLevel(state);
  const grid = isOnTheWay ? gridOnTheWay(scene) : knownTiles(level);
  const party =
    (isOnTheWay && pathOf(scene.moment.events as DungeonEvent[]).at(-1 - (pose.stepsLeft ?? 0))) ||
    state.position;
  const lines = draw({
    grid,
    party,
    pose,
    marked,
    isDark: level.fog !== undefined,
    hidden: poseOf(frame, MAP).dissolve ?? 0,
  });
  const click = ({ x, y }: Point): void => {
    const origin = originOf(grid, party, view);
    onTile?.({
      x: origin.x + Math.floor(x / view.tile.width),
      y: origin.y + Math.floor(y / view.tile.height),
    });
  };
  return (
    <Clickable onClick={onTile && click}>
      <Lines lines={lines} width={view.width * view.tile.width} />
    </Clickable>
  );
}
