import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { clamp } from '../../../core/lists';
import type { Point, Size } from '../../../dungeon/level';
import { inside, Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { partyLines } from '../../draw/combatants';
import type { Line } from '../../draw/line';
import { mapLines } from '../../draw/map';
import { LogPane } from './log-pane';
import { type SceneProps, useStruck } from './scene';

interface Props extends SceneProps {
  /** Of the pane beside the map, on a narrow screen. */
  readonly sideWidth: number;
  /** What that pane shows under the party. */
  readonly notes: (width: number) => Line[];
  readonly marked?: Point;
  /** Takes the place of the log. */
  readonly children?: ReactNode;
}

export function lowerPaneSize(body: Size): Size {
  return { width: body.width, height: clamp(Math.floor(body.height * 0.3), 7, 16) };
}

export function MapView({ scene, sideWidth, notes, marked, children }: Props): ReactElement {
  const body = useBody();
  const { state } = scene.moment.frame;
  const lower = lowerPaneSize(body);
  const side = { width: body.width >= 110 ? 50 : sideWidth, height: body.height - lower.height };
  const map = { width: body.width - side.width, height: side.height };
  const { width } = inside(side);
  const lines = [...partyLines(state, width, useStruck(scene.moment)), [], ...notes(width)];
  return (
    <>
      <Box>
        <Pane title="Map" {...map} padding={0} lines={mapLines(state, inside(map, 0), marked)} />
        <Pane title="Party" note="health, power" {...side} lines={lines} />
      </Box>
      {children ?? <LogPane log={scene.log} {...lower} />}
    </>
  );
}
