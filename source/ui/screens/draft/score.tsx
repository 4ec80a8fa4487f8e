import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { fightersOf, type MatchEvent } from '../../../arena/draft/rules';
import { winnerOf } from '../../../arena/draft/series';
import { type Team, TEAMS } from '../../../arena/species';
import type { Bindings } from '../../../flows/commands';
import { type MenuItems, numberedItems } from '../../../flows/step';
import { describeDraftEvent } from '../../../text/draft/events';
import type { DraftMoment } from '../../../text/draft/narrator';
import { describeOrderReview, describeTotals, describeWin, ESTIMATED } from '../../../text/draft/review';
import { creatureNames, draftRules } from '../../../text/draft/table';
import { possessive } from '../../../text/words';
import { endingIllustration, teamsIllustration } from '../../graphics/illustrations';
import { cut, type Line, paragraphs } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { useTask } from '../../kit/tasks';
import { Screen } from '../screen';
import { useMenu } from '../steps';
import { chanceLine, withoutOdds } from './lines';

interface Props {
  /** The moment in which the match was played. */
  readonly moment: DraftMoment;
  readonly match: MatchEvent;
  readonly items: MenuItems;
  readonly bindings?: Bindings;
}

const MENU_WIDTH = 24;
const HEIGHTS = { review: 5, news: 6 };

/** After a match: the score, what follows from it, and what each side's order was worth. */
export function ScoreScreen({ moment, match, items, bindings }: Props): ReactElement {
  const body = useBody();
  const series = moment.frame.state;
  const teams = useMemo(() => fightersOf(series, match.lineups), [series, match]);
  const { result: reviews } = useTask('draftReview', teams);
  const menu = useMenu(items, MENU_WIDTH - 4);

  const winner = winnerOf(series);
  const { result: recap } = useTask('draftRecap', winner && series);
  const illustration =
    winner && winner !== 'draw'
      ? endingIllustration(teams, { a: [], b: [], [winner]: teams[winner] })
      : teamsIllustration(teams);
  const room = { width: body.width - MENU_WIDTH, height: body.height - 2 * HEIGHTS.review };
  const newsLines = moment.events
    .slice(moment.events.indexOf(match))
    .map((event) => describeDraftEvent(series, event))
    .concat(recap ? describeTotals(series, recap) : [])
    .flatMap(({ text, tone }) => paragraphs([text], inside(room).width, tone));
  const needed = Math.max(HEIGHTS.news, newsLines.length + 2, numberedItems(items).length + 2);
  const picture = useIllustration(illustration, { ...body, height: room.height - needed });
  const news = { ...room, height: room.height - picture.length };
  const reviewLines = (team: Team): Line[] => {
    if (!reviews) return withoutOdds(reviews);
    const { teamChance, chance, bestChance, bestOrder, exact } = reviews[team];
    return [
      chanceLine('Team', teamChance, exact ? 'over all orders of both sides' : ESTIMATED, team, body.width),
      chanceLine('Played', chance, creatureNames(series, match.lineups[team]), team, body.width),
      chanceLine('Best', bestChance, creatureNames(series, bestOrder), team, body.width),
    ];
  };
  return (
    <Screen
      title={`Draft · ${winner ? 'The end' : `After match ${match.number}`}`}
      status={`Seed ${series.seed}`}
      about={`Team is the mean chance over all orders of both sides. Each order is judged by exact odds against the lineup that the rival really chose. ${draftRules(series.content.terms)}`}
      bindings={{ ...menu.bindings, ...bindings }}
    >
      <Box flexGrow={1} flexDirection="column">
        <Lines lines={picture} width={body.width} />
        <Box>
          <Pane
            title={reviews ? describeWin(series, match.winner, reviews).slice(0, -1) : 'The series'}
            {...news}
            lines={newsLines}
          />
          <Pane title="What next?" width={MENU_WIDTH} height={news.height}>
            {menu.element}
          </Pane>
        </Box>
        {TEAMS.map((team) => (
          <Pane
            key={team}
            title={`${possessive(cut(series.players[team].name, 16))} order${reviews ? `: ${describeOrderReview(reviews[team])}` : ''}`}
            tone={team}
            width={body.width}
            height={HEIGHTS.review}
            lines={reviewLines(team)}
          />
        ))}
      </Box>
    </Screen>
  );
}
