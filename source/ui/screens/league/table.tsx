import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { LeagueWithOdds } from '../../../analysis/odds/forecast';
import { isDecided, matchupOf } from '../../../arena/league';
import { at, clamp, pageOf } from '../../../core/lists';
import type { Bindings } from '../../../flows/commands';
import {
  describeExactness,
  describeLuck,
  describeWinner,
  LEAGUE_IDEA,
  LEAGUE_RULES,
  leagueTable,
  TABLE_NOTES,
  type TableRow,
} from '../../../text/league/table';
import { type Illustration, teamsIllustration } from '../../graphics/illustrations';
import { matchLines, TABLE_WIDTH, tableLines } from '../../graphics/league-table';
import { type Line, paragraphs } from '../../graphics/line';
import { spriteOf } from '../../graphics/sprites';
import { useBody } from '../../kit/display';
import type { Labels } from '../../kit/keys/legend';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { Screen } from '../screen';

interface Props {
  readonly league: LeagueWithOdds;
  readonly title: string;
  readonly status: string;
  /** The team that the marker follows through the table. Without one, it is on the leader. */
  readonly marked: number | undefined;
  readonly mark: (team: number) => void;
  readonly open: (team: number) => void;
  readonly watch: (match: number) => void;
  readonly bindings: Bindings;
  readonly labels: Labels;
}

/** The teams of the next match or, at the end, the winners around the trophy. */
function illustrationOf({ squads, fixtures, results }: LeagueWithOdds, leader: TableRow): Illustration {
  const next = fixtures[results.length];
  if (next) return teamsIllustration(matchupOf(squads, next).teams);
  const { entries } = at(squads, leader.team);
  const half = Math.ceil(entries.length / 2);
  return {
    ...teamsIllustration({ a: entries.slice(0, half), b: entries.slice(half) }),
    middle: spriteOf('props', 'trophy'),
  };
}

function endingLines(league: LeagueWithOdds, table: readonly TableRow[], width: number): Line[] {
  return [
    ...paragraphs([describeWinner(table)], width, 'good'),
    ...paragraphs(describeLuck(league, table), width),
  ];
}

function indented(line: Line): Line {
  return ['  ', ...line];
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
  const { seed, fixtures, results } = league;
  const table = leagueTable(league);
  const place = Math.max(
    0,
    table.findIndex(({ team }) => team === marked),
  );
  const isOver = isDecided(league);
  const { width } = inside(body);
  const isExact = league.odds.every(({ exact }) => exact);
  const notes = paragraphs([...TABLE_NOTES, ...(isExact ? [] : [describeExactness(table)])], width, 'quiet');
  const news = isOver
    ? endingLines(league, table, width).slice(0, body.height >> 1)
    : paragraphs([LEAGUE_IDEA], width, 'gold');
  const room = body.height - news.length - notes.length;
  const picture = useIllustration(illustrationOf(league, at(table, 0)), {
    ...body,
    height: room - table.length - 3,
  });

  const left = {
    width: clamp(Math.floor(body.width / 2), TABLE_WIDTH, TABLE_WIDTH + 20),
    height: room - picture.length,
  };
  const right = { ...left, width: body.width - left.width };
  const pageSize = left.height - 3;
  const rows = pageOf([...table.entries()], place, pageSize);
  const choose = (distance: number): void =>
    mark(at(table, clamp(place + distance, 0, table.length - 1)).team);
  const progress = `${results.length}/${fixtures.length}`;
  return (
    <Screen
      title={title}
      status={`${status} · Seed ${seed}`}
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
      <Lines lines={news.map(indented)} width={body.width} />
      <Box>
        <Pane
          title="Table"
          note={rows.length < table.length ? `↑↓ for all ${table.length}` : undefined}
          padding={0}
          {...left}
          lines={tableLines(rows, inside(left, 0).width, place, open)}
        />
        <Pane
          title="Matches"
          note={progress}
          padding={0}
          {...right}
          lines={matchLines(league, inside(right, 0), watch)}
        />
      </Box>
      <Lines lines={notes.map(indented)} width={body.width} />
    </Screen>
  );
}
