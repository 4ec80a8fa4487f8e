import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { LeagueWithOdds } from '../../../analysis/odds/forecast';
import { type Appearance, appearancesIn } from '../../../arena/league';
import { both } from '../../../arena/species';
import { at } from '../../../core/lists';
import { ownMatchCells } from '../../../text/league/handout';
import { rowsForIllustration, teamsIllustration } from '../../graphics/illustrations';
import { fit, type Line, span, widest } from '../../graphics/line';
import { entryLines } from '../../graphics/lineups';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { LIST_INDENT, useList } from '../../kit/list';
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

type Widths = Readonly<Record<'day' | 'name' | 'result', number>>;

const OUTCOME_TONES = { won: 'good', drawn: 'gold', lost: 'bad' } as const;
/** Rows that the list gets before a picture does. */
const LEAST_ROWS = 9;

function matchLine(league: LeagueWithOdds, match: Appearance, widths: Widths): Line {
  const [day, rival, result, chance] = ownMatchCells(league, match);
  return [
    span(fit(day, widths.day), 'quiet'),
    `${fit(rival, widths.name)} `,
    span(fit(result, widths.result), match.outcome ? OUTCOME_TONES[match.outcome] : 'quiet'),
    chance.padStart(6),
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
  const left = { width: Math.max(47, body.width >> 1), height: body.height - pictureHeight };
  const cells = matches.map((match) => ownMatchCells(league, match));
  const [day, result] = [
    widest(cells.map(([name]) => name)) + 2,
    widest(cells.map(([, , text]) => text)) + 1,
  ];
  const widths = { day, result, name: Math.min(30, inside(left).width - LIST_INDENT - day - result - 7) };
  const list = useList({
    items: matches,
    line: (match) => matchLine(league, match, widths),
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
            [
              span(
                `${' '.repeat(LIST_INDENT + day)}${fit('Against', widths.name + 1)}${fit('Result', result)}Chance`,
                'quiet',
              ),
            ],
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
