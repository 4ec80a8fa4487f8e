import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { LeagueWithOdds } from '../../../analysis/odds/forecast';
import { isDecided } from '../../../arena/league';
import { matchCount } from '../../../arena/playoff';
import { at, clamp, pageOf } from '../../../core/lists';
import { describeFixture, describeTitle } from '../../../text/league/matches';
import {
  describeExactness,
  describeSeason,
  LEAGUE_IDEA,
  LEAGUE_RULES,
  leagueTable,
  TABLE_NOTES,
  type TableRow,
} from '../../../text/league/table';
import { matchLines, TABLE_WIDTH, tableLines } from '../../graphics/league-table';
import { indented, type Line, paragraphs } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { Screen } from '../screen';
import { leagueIllustration, type OverviewProps } from './overview';

interface Props extends OverviewProps {
  /** The team that the marker follows through the table. Without one, it is on the leader. */
  readonly marked: number | undefined;
  readonly mark: (team: number) => void;
  readonly open: (team: number) => void;
}

/** What is said over the table: the idea while it fills, and then how it ended and what follows. */
function newsLines(league: LeagueWithOdds, table: readonly TableRow[], width: number): Line[] {
  const season = describeSeason(league, table);
  if (season.length === 0) return paragraphs([LEAGUE_IDEA], width, 'gold');
  const [headline = '', ...rest] = [...describeTitle(league), ...season];
  const top = paragraphs([headline], width, 'good');
  if (isDecided(league)) return [...top, ...paragraphs(rest, width)];
  const next = `The first ${league.playoff} play on. ${describeFixture(league, league.results.length)}`;
  return [...top, ...paragraphs([next], width, 'gold')];
}

export function StandingsScreen({
  league,
  title,
  status,
  marked,
  mark,
  open,
  watch,
  bindings,
  labels,
}: Props): ReactElement {
  const body = useBody();
  const table = leagueTable(league);
  const place = Math.max(
    0,
    table.findIndex(({ team }) => team === marked),
  );
  const { width } = inside(body);
  const isExact = league.odds.every(({ exact }) => exact);
  const notes = paragraphs([...TABLE_NOTES, ...(isExact ? [] : [describeExactness(table)])], width, 'quiet');
  const news = newsLines(league, table, width).slice(0, body.height >> 1);
  const room = body.height - news.length - notes.length;
  const picture = useIllustration(leagueIllustration(league), {
    ...body,
    height: room - table.length - 3,
  });

  const left = {
    width: clamp(Math.floor(body.width / 2), TABLE_WIDTH, TABLE_WIDTH + 20),
    height: room - picture.length,
  };
  const right = { ...left, width: body.width - left.width };
  const pageSize = left.height - 3;
  const rows = pageOf(table, place, pageSize);
  const choose = (distance: number): void =>
    mark(at(table, clamp(place + distance, 0, table.length - 1)).team);
  const progress = `${league.results.length}/${matchCount(league)}`;
  return (
    <Screen
      title={title}
      status={status}
      about={`${LEAGUE_RULES} A score is the fighters that each side had left. Enter shows a team's matches, any of which can be watched; a click on a match watches it.`}
      bindings={{
        choose,
        wheel: choose,
        leaf: rows.length < table.length && ((sign) => choose(sign * pageSize)),
        select: () => open(at(table, place).team),
        ...bindings,
      }}
      labels={{ ...labels, select: 'matches' }}
    >
      <Lines lines={picture} width={body.width} />
      <Lines lines={indented(news, 2)} width={body.width} />
      <Box>
        <Pane
          title="Table"
          note={rows.length < table.length ? `↑↓ for all ${table.length}` : undefined}
          padding={0}
          {...left}
          lines={tableLines(rows, inside(left, 0).width, place, open, league.playoff)}
        />
        <Pane
          title="Matches"
          note={progress}
          padding={0}
          {...right}
          lines={matchLines(league, inside(right, 0), watch)}
        />
      </Box>
      <Lines lines={indented(notes, 2)} width={body.width} />
    </Screen>
  );
}
