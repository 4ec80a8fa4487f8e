import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { LeagueWithOdds } from '../../../analysis/odds/forecast';
import { type Appearance, appearancesIn } from '../../../arena/league';
import { both, rivalOf } from '../../../arena/species';
import { at } from '../../../core/lists';
import { roughChance } from '../../../text/odds';
import { rowsForIllustration, teamsIllustration } from '../../graphics/illustrations';
import { fit, type Line, span } from '../../graphics/line';
import { entryLines } from '../../graphics/lineups';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { Screen } from '../screen';

interface Props {
  readonly league: LeagueWithOdds;
  readonly team: number;
  /** The match that was last watched, which is then the marked one. */
  readonly watched: number;
  readonly watch: (match: number) => void;
  readonly back: () => void;
}

const OUTCOME_TONES = { won: 'good', drawn: 'gold', lost: 'bad' } as const;
/** Rows that the list gets before a picture does. */
const LEAST_ROWS = 9;

function matchLine(
  { squads, fixtures, results, odds }: LeagueWithOdds,
  { index, side, rival, outcome }: Appearance,
  nameWidth: number,
): Line {
  const [left, chances] = [results[index]?.left, at(odds, index)];
  const result = left ? `${outcome} ${left[side]}-${left[rivalOf(side)]}` : 'to come';
  return [
    span(fit(`Day ${at(fixtures, index).day}`, 7), 'quiet'),
    `${fit(at(squads, rival).name, nameWidth)} `,
    span(fit(result, 10), outcome ? OUTCOME_TONES[outcome] : 'quiet'),
    roughChance(chances, side).padStart(6),
  ];
}

/** One team's matches, beside its lineup and that of the marked rival. */
export function TeamScreen({ league, team, watched, watch, back }: Props): ReactElement {
  const body = useBody();
  const matches = at(appearancesIn(league), team);
  const spare = {
    ...body,
    height: body.height - Math.max(LEAST_ROWS, Math.min(matches.length, body.height >> 1)) - 4,
  };
  const pictureHeight = usePictures() ? rowsForIllustration(spare) : 0;
  const left = { width: Math.max(46, body.width >> 1), height: body.height - pictureHeight };
  const nameWidth = Math.min(30, inside(left).width - 28);
  const list = useList({
    items: matches,
    line: (match) => matchLine(league, match, nameWidth),
    onSelect: ({ index }) => watch(index),
    initial: matches.findIndex(({ index }) => index === watched),
    width: inside(left).width,
    height: left.height - 3,
  });
  const sides = both((side) => at(league.squads, side === 'a' ? team : (list.marked?.rival ?? team)));
  const picture = useIllustration(teamsIllustration(both((side) => sides[side].entries)), spare);
  const lineup = (side: 'a' | 'b', height: number): ReactElement => {
    const box = { width: body.width - left.width, height };
    return (
      <Pane
        title={sides[side].name}
        tone={side}
        {...box}
        lines={entryLines(sides[side].entries, inside(box))}
      />
    );
  };
  return (
    <Screen
      title="League · Matches"
      status={sides.a.name}
      about="A score is the fighters that each side had left, and the chance is this team's, before the match. To watch a match that is still to come, those before it are played."
      bindings={{ ...list.bindings, back }}
      labels={{ select: 'watch' }}
    >
      <Lines lines={picture} width={body.width} />
      <Box>
        <Pane
          title={sides.a.name}
          tone="a"
          note={list.pageNote}
          {...left}
          lines={[
            [span(`${' '.repeat(11)}${fit('Against', nameWidth + 1)}${fit('Result', 10)}Chance`, 'quiet')],
          ]}
        >
          {list.element}
        </Pane>
        <Box flexDirection="column">
          {lineup('a', left.height >> 1)}
          {lineup('b', left.height - (left.height >> 1))}
        </Box>
      </Box>
    </Screen>
  );
}
