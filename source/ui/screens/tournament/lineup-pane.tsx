import { memo, type ReactElement } from 'react';
import type { Gauge } from '../../../arena/events';
import type { Species, Team } from '../../../arena/species';
import type { TournamentState } from '../../../arena/tournament';
import type { Size } from '../../../dungeon/level';
import { counted } from '../../../text/words';
import { type Line, lineWidth } from '../../graphics/line';
import { lineupLines, PORTRAIT } from '../../graphics/lineups';
import { creatureSprite } from '../../graphics/sprites';
import { drawStage } from '../../graphics/stage';
import { useDepth, usePictures } from '../../kit/display';
import { Pane } from '../../kit/pane';

interface Props extends Size {
  readonly team: Team;
  readonly name: string;
  readonly state: TournamentState;
  /** The strength of its first fighter, if a duel is under way. */
  readonly head: Gauge | undefined;
}

/** What the corners and gaps take of the top border. */
const BORDER_WIDTH = 10;

export const LineupPane = memo(function LineupPane({
  team,
  name,
  state,
  head,
  ...size
}: Props): ReactElement {
  const [hasPictures, depth] = [usePictures(), useDepth()];
  const lineup = state.lineups[team];
  const { width, height } = PORTRAIT;
  const portraitOf = (species: Species): Line[] =>
    drawStage({ place: 'arena', width, height: 2 * height, scale: 1, depth }, [
      { sprite: creatureSprite(species), x: width / 2, facing: team === 'a' ? 'right' : 'left' },
    ]).lines;
  const left = `${lineup.size} left`;
  const room = { width: size.width - 3, height: size.height - 3 };
  const points = ` ${state.points[team] < 0 ? '-' : ''}${counted(Math.abs(state.points[team]), 'point')}`;
  return (
    <Pane
      title={name}
      tone={team}
      note={lineWidth([name, left]) <= size.width - BORDER_WIDTH ? left : String(lineup.size)}
      padding={0}
      {...size}
      lines={[[points], ...lineupLines(lineup, room, head, hasPictures ? portraitOf : undefined)]}
    />
  );
});
