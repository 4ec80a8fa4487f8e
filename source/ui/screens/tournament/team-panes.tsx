import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Team, TEAMS } from '../../../arena/species';
import type { Size } from '../../../dungeon/level';
import { teamName } from '../../../text/arena/rounds';
import { inside, Pane } from '../../components/pane';
import type { Line } from '../../draw/line';

interface Props extends Size {
  readonly suffix?: (team: Team) => string;
  readonly note?: (team: Team) => string;
  readonly lines: (team: Team, room: Size) => readonly Line[];
}

/** Both teams, side by side. */
export function TeamPanes({ width, height, suffix, note, lines }: Props): ReactElement {
  return (
    <Box>
      {TEAMS.map((team) => {
        const size = { width: team === 'a' ? width >> 1 : width - (width >> 1), height };
        return (
          <Pane
            key={team}
            title={teamName(team) + (suffix?.(team) ?? '')}
            tone={team}
            note={note?.(team)}
            {...size}
            lines={lines(team, inside(size))}
          />
        );
      })}
    </Box>
  );
}
