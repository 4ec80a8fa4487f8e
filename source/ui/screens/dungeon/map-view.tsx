import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { clamp } from '../../../core/lists';
import type { Frame } from '../../../dungeon/frame';
import { countTiles, type Point, type Size, TILE } from '../../../dungeon/level';
import type { DungeonState } from '../../../dungeon/state';
import { relicNames } from '../../../text/dungeon/explain';
import { counted } from '../../../text/words';
import { inside, Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { partyLines, type Struck } from '../../draw/combatants';
import { type Line, paragraphs, span } from '../../draw/line';
import { legendLines, mapLines } from '../../draw/map';
import { LogPane } from './log-pane';
import { type Scene, useStruck } from './scene';

interface Props {
  readonly scene: Scene;
  readonly marked?: Point;
  /** Takes the place of the log. */
  readonly children?: ReactNode;
}

export function lowerPaneSize(body: Size): Size {
  return { width: body.width, height: clamp(Math.floor(body.height * 0.3), 7, 16) };
}

function leftToClear({ levels, depth }: DungeonState): Line[] {
  return [
    [span('Left to clear   Monsters  Treasure', 'quiet')],
    ...levels.map((level, index): Line => {
      const counts = [TILE.monster, TILE.treasure]
        .map((tile) => String(countTiles([level], tile)).padStart(10))
        .join('');
      return [
        span(
          `Level ${index + 1} ${index === depth ? '(here)' : '      '}${counts}`,
          index === depth ? undefined : 'quiet',
        ),
      ];
    }),
  ];
}

function sideLines(frame: Frame, width: number, struck: Struck): Line[] {
  const { state } = frame;
  const party = partyLines(frame, width, struck);
  const legend = legendLines(state.campaign !== null, width);
  if (!state.campaign) return [...party, [], ...leftToClear(state), [], ...legend];
  const relics = relicNames(state);
  return [
    ...party,
    [],
    ...legend,
    [],
    ...paragraphs(
      [
        relics.length > 0
          ? `${counted(relics.length, 'relic')} (p lists all): ${relics.join(', ')}`
          : 'No relics yet.',
      ],
      width,
    ),
  ];
}

export function MapView({ scene, marked, children }: Props): ReactElement {
  const body = useBody();
  const { frame } = scene.moment;
  const { party, levels, depth, campaign } = frame.state;
  const lower = lowerPaneSize(body);
  const height = body.height - lower.height;
  const sideWidth = body.width >= 110 ? 50 : campaign ? 34 : 40;
  const map = { width: body.width - sideWidth, height };
  const struck = useStruck(scene.moment);
  const side = useMemo(
    () => (
      <Pane
        title="Party"
        note="health, power"
        width={sideWidth}
        height={height}
        lines={sideLines(frame, sideWidth - 4, struck)}
      />
    ),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a step changes the frame, but nothing that this pane shows
    [party, levels, depth, campaign, sideWidth, height, struck],
  );
  return (
    <>
      <Box>
        <Pane title="Map" {...map} padding={0} lines={mapLines(frame.state, inside(map, 0), marked)} />
        {side}
      </Box>
      {children ?? <LogPane log={scene.log} length={scene.logLength} {...lower} />}
    </>
  );
}
