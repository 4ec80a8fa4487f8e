import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Squad, Team } from '../../../arena/species';
import { at, clamp, pageOf, times } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { ILLUSTRATIONS, teamsIllustration } from '../../graphics/illustrations';
import { entryLines } from '../../graphics/lineups';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';

/** A fighter, or with the place `NAME` the name of its team. */
export interface TeamCursor {
  readonly team: number;
  readonly place: number;
}

export const NAME = -1;

interface Props extends Size {
  readonly squads: readonly Squad[];
  /** How many fighters each is to have, for as long as some are missing. */
  readonly size?: number;
  /** The team that must be in sight, and what is marked in it. */
  readonly team: number;
  readonly place?: number;
  readonly noteOf?: (team: number) => string | undefined;
  readonly onClick?: (cursor: TeamCursor) => void;
}

const PANE_WIDTH = 40;

export function toneOf(team: number): Team {
  return team % 2 === 0 ? 'a' : 'b';
}

/** How the teams are laid out in this room, a page at a time. */
export function teamGrid(
  squads: readonly Squad[],
  { width, height }: Size,
  size?: number,
): Record<'columns' | 'rows' | 'perPage' | 'paneHeight', number> {
  const paneHeight = 2 + (size ?? Math.max(...squads.map(({ entries }) => entries.length)));
  const columns = clamp(Math.floor(width / PANE_WIDTH), 2, squads.length);
  const rows = clamp(Math.floor(height / paneHeight), 1, Math.ceil(squads.length / columns));
  return { columns, rows, perPage: columns * rows, paneHeight };
}

/** The teams that have been entered, under a picture if their names leave room for one. */
export function TeamPanes({
  squads,
  size,
  width,
  height,
  team: focus,
  place,
  noteOf,
  onClick,
}: Props): ReactElement {
  const { columns, rows, perPage, paneHeight } = teamGrid(squads, { width, height }, size);
  const [a, b] = pageOf(squads, focus, 2);
  const illustration = a?.entries.length
    ? teamsIllustration({ a: a.entries, b: b?.entries ?? [] })
    : ILLUSTRATIONS.arena();
  const picture = useIllustration(illustration, { width, height: height - rows * paneHeight });
  const page = pageOf([...squads.keys()], focus, perPage);
  const share = (total: number, parts: number, part: number): number =>
    Math.floor((total * (part + 1)) / parts) - Math.floor((total * part) / parts);

  const pane = (team: number, column: number, row: number): ReactElement => {
    const box = { width: share(width, columns, column), height: share(height - picture.length, rows, row) };
    const { name, entries } = at(squads, team);
    const marked = team === focus ? place : undefined;
    return (
      <Pane
        key={team}
        title={marked === NAME ? `❯ ${name}` : name}
        tone={marked === NAME ? 'marked' : toneOf(team)}
        note={size ? `${entries.length} of ${size}` : noteOf?.(team)}
        {...box}
        lines={entryLines(
          entries,
          inside(box),
          marked,
          onClick && ((clicked) => onClick({ team, place: clicked })),
        )}
      />
    );
  };
  return (
    <Box flexDirection="column" height={height} flexShrink={0}>
      <Lines lines={picture} width={width} />
      {times(rows, (row) => (
        <Box key={row}>
          {pageOf(page, row * columns, columns).map((team, column) => pane(team, column, row))}
        </Box>
      ))}
    </Box>
  );
}
