import type { ReactElement } from 'react';
import { isDecided } from '../../../arena/league';
import { times } from '../../../core/lists';
import { describeFixture, describeTitle, PLAYOFF_DRAW } from '../../../text/league/matches';
import { bracketLines } from '../../graphics/bracket';
import { indented, paragraphs } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { Screen } from '../screen';
import { leagueIllustration, type OverviewProps } from './overview';

export function BracketScreen({ league, watch, bindings, ...screen }: OverviewProps): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const news = isDecided(league)
    ? paragraphs(describeTitle(league), width, 'good')
    : paragraphs([describeFixture(league, league.results.length)], width, 'gold');
  const notes = paragraphs([PLAYOFF_DRAW], width, 'quiet');
  const lines = bracketLines(league, width, watch);
  const room = body.height - news.length - notes.length;
  const picture = useIllustration(leagueIllustration(league), { ...body, height: room - lines.length - 2 });
  const pane = { width: body.width, height: room - picture.length };
  const gap = Math.max(0, inside(pane).height - lines.length) >> 1;
  return (
    <Screen
      {...screen}
      about={`Before a team's name is its rank, and after it the fighters that it had left. ${PLAYOFF_DRAW} The final is decided only on the stage. A click on a team watches that match.`}
      bindings={bindings}
    >
      <Lines lines={picture} width={body.width} />
      <Lines lines={indented(news, 2)} width={body.width} />
      <Pane title="Playoffs" {...pane} lines={[...times(gap, () => []), ...lines]} />
      <Lines lines={indented(notes, 2)} width={body.width} />
    </Screen>
  );
}
