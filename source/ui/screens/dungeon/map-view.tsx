import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { type Point, type Size, sizeOf } from '../../../dungeon/level';
import type { DungeonFrame } from '../../../dungeon/rule-set';
import { currentLevel, type DungeonState } from '../../../dungeon/state';
import { type Viewport, viewportFor } from '../../graphics/map';
import { inside, Pane } from '../../kit/pane';
import { useBody } from '../screen';
import { Board } from './board';
import { LogPane } from './log-pane';
import { PartyPane } from './party-pane';
import type { SceneProps } from './scene';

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
          <Board {...{ scene, state, view, marked, onTile }} {...inside(map, 0)} />
        </Pane>
        <PartyPane scene={scene} state={state} {...side} />
      </Box>
      {children ?? <LogPane scene={scene} {...lower} />}
    </>
  );
}
