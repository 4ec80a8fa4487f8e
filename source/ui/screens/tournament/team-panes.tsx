import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Team, TEAMS, type Teams } from '../../../arena/species';
import type { Size } from '../../../dungeon/level';
import { teamName } from '../../../text/arena/rounds';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { entryLines } from '../../draw/lineups';
import { teamsTableau } from '../../pictures/tableaux';
import { useTableau } from '../../pictures/use-tableau';

interface Props extends Size {
  readonly teams: Teams;
  /** While they are being entered, how large each will be. The latest fighters then stay in view. */
  readonly size?: number;
}

/** Both teams side by side, under their picture if their names leave room for one. */
export function TeamPanes({ width, height, teams, size }: Props): ReactElement {
  const longest = size ?? Math.max(teams.a.length, teams.b.length);
  const picture = useTableau(teamsTableau(teams), { width, height: height - longest - 2 });
  const pane = (team: Team): ReactElement => {
    const box = { width: team === 'a' ? width >> 1 : width - (width >> 1), height: height - picture.length };
    const hidden = size ? Math.max(0, teams[team].length - inside(box).height) : 0;
    return (
      <Pane
        key={team}
        title={teamName(team)}
        tone={team}
        note={size ? `${teams[team].length} of ${size}` : undefined}
        {...box}
        lines={entryLines(teams[team].slice(hidden), inside(box), hidden + 1)}
      />
    );
  };
  return (
    <>
      <Lines lines={picture} width={width} />
      <Box>{TEAMS.map(pane)}</Box>
    </>
  );
}
