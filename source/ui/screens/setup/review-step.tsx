import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { rosterSheet } from '../../../import/roster';
import { type MenuItem, useMenu } from '../../components/menu';
import { type Line, paragraphs } from '../../graphics/line';
import type { Sign } from '../../kit/keys/commands';
import { inside, Pane } from '../../kit/pane';
import { actions, useGame } from '../../store/store';
import { Screen, useBody } from '../screen';
import { useTableSaver } from '../table-saver';
import { useEditor } from './editor';
import { useOccasion } from './occasion';
import { TeamPanes, useTeamGrid } from './team-panes';

interface Props {
  /** They come before those that every review has. */
  readonly items: readonly MenuItem[];
  readonly odds: (width: number) => Line[];
  readonly noteOf?: (team: number) => string | undefined;
  /** Stops work that is under way. */
  readonly cancel?: () => void;
  readonly quit: () => void;
}

const MENU = { width: 30, height: 8 };
const HOW_TO_EDIT =
  "Mark a fighter or a team's name with the arrows, and use the keys below. Esc when you are done.";

/** The teams with their odds, to be edited, saved or started. */
export function ReviewStep({ items, odds, noteOf, cancel, quit }: Props): ReactElement {
  const body = useBody();
  const { name, rules } = useOccasion();
  const { seed, squads, isLeague = false } = useGame((state) => state.enrolment);
  const room = { width: body.width, height: body.height - MENU.height };
  const { columns, rows } = useTeamGrid(room);
  const pages = Math.ceil(squads.length / (columns * rows));
  const [leafed, setLeafed] = useState(0);
  const { cursor, ...editor } = useEditor();
  const page = cursor ? Math.floor(cursor.team / (columns * rows)) : leafed % pages;
  const team = cursor?.team ?? page * columns * rows;
  const saver = useTableSaver('Save as a roster', 'roster.csv', () => rosterSheet(squads));
  const menu = useMenu(
    [
      ...items,
      { label: 'Edit teams and names', open: () => editor.mark({ team, place: 0 }) },
      { label: 'Save as a roster', open: saver.open },
      // Stepping back through a whole league would take long.
      isLeague && { label: 'Drop them, and leave', open: actions.home },
    ],
    inside(MENU).width,
  );
  const oddsPane = { width: body.width - MENU.width, height: MENU.height };
  const leaf = pages > 1 && ((sign: Sign): void => setLeafed((page + sign + pages) % pages));
  const done = (): void => {
    setLeafed(page);
    editor.mark(undefined);
  };
  return (
    editor.screen ??
    saver.screen ?? (
      <Screen
        title={`${name} · The teams`}
        status={`${pages > 1 ? `Page ${page + 1} of ${pages} · ` : ''}Seed ${seed}`}
        about={rules}
        bindings={
          cursor
            ? { ...editor.bindings, back: done, quit }
            : { ...menu.bindings, page: leaf, back: cancel ?? actions.unenrol, quit }
        }
        labels={
          cursor
            ? { select: 'change', page: 'team', back: 'done' }
            : { back: cancel ? 'cancel' : 'step back' }
        }
      >
        <TeamPanes {...room} team={team} place={cursor?.place} noteOf={noteOf} onClick={editor.mark} />
        <Box>
          <Pane
            title={cursor ? 'Editing' : ''}
            {...MENU}
            lines={cursor && paragraphs([HOW_TO_EDIT], inside(MENU).width)}
          >
            {!cursor && menu.element}
          </Pane>
          <Pane title="Odds" {...oddsPane} lines={odds(inside(oddsPane).width)} />
        </Box>
      </Screen>
    )
  );
}
