import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Odds } from '../../../analysis/odds/odds';
import { at, clamp } from '../../../core/lists';
import { speciesSummary } from '../../../text/arena/species';
import { chanceText, describeDuel, describeMethod } from '../../../text/odds';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useTask } from '../../components/tasks';
import { usePictures } from '../../components/use-pictures';
import { progressBar } from '../../draw/gauges';
import { fit, type Line, paragraphs, type Span, span, type Style } from '../../draw/line';
import type { Direction } from '../../keys/commands';
import { scaleFor } from '../../pictures/stage';
import { useGame } from '../../store/store';
import { Cast } from '../tournament/cast';

const NAME_WIDTH = 12;
const CELL_WIDTH = 12;
const DETAIL_HEIGHT = 7;

/** From a sure loss to a sure win. The shade repeats the colour, for screens without. */
const HEAT: readonly (readonly [string, Style])[] = [
  [' ', 'alarm'],
  ['░', 'bad'],
  ['▒', 'gold'],
  ['▓', 'good'],
  ['█', 'hero'],
];

function cell(odds: Odds, isMarked: boolean): Span[] {
  const [shade, tone] = at(HEAT, Math.min(HEAT.length - 1, Math.floor(odds.a * HEAT.length)));
  return [
    span(isMarked ? ' [' : '  ', 'strong'),
    span(shade.repeat(3), tone),
    span(`${odds.exact ? '' : '~'}${chanceText(odds, 'a', 1)}`.padStart(7), tone),
    span(isMarked ? ']' : ' ', 'strong'),
  ];
}

export function DuelGridScreen(): ReactElement {
  const body = useBody();
  const species = useGame((state) => state.species);
  const { result: grid, done } = useTask(
    'duelGrid',
    useMemo(() => ({ species, seed: 'odds' }), [species]),
  );
  const [marked, setMarked] = useState({ row: 0, column: 1 });
  const spare = Math.max(DETAIL_HEIGHT, body.height - 2 * species.length - 5);
  const scale = usePictures() ? scaleFor(body.width / 2, spare, 2) : 1;
  const stage = { width: 30 * scale, height: Math.min(spare, 9 * scale) };
  const table = { width: body.width, height: body.height - stage.height };
  const words = { width: body.width - stage.width, height: stage.height };
  const { width, height } = inside(table, 0);
  const pageOf = <T,>(items: readonly T[], index: number, size: number): T[] =>
    items.slice(index - (index % size)).slice(0, size);
  const numbers = species.map((_, index) => index);
  const columns = pageOf(numbers, marked.column, Math.floor((width - 1 - NAME_WIDTH) / (CELL_WIDTH + 1)));
  const rows = pageOf(numbers, marked.row, (height - 2) >> 1);

  const move = (direction: Direction): void => {
    const axis = direction === 'left' || direction === 'right' ? 'column' : 'row';
    const sign = direction === 'left' || direction === 'up' ? -1 : 1;
    setMarked({ ...marked, [axis]: clamp(marked[axis] + sign, 0, species.length - 1) });
  };
  const nameOf = (index: number): string => at(species, index).name;
  const lines: Line[] = grid
    ? [
        [],
        [
          ' '.repeat(1 + NAME_WIDTH),
          ...columns.map((column) =>
            span(` ${fit(nameOf(column).padStart(CELL_WIDTH - 2), CELL_WIDTH)}`, 'strong'),
          ),
        ],
        ...rows.flatMap((row) => [
          [],
          [
            span(` ${fit(nameOf(row), NAME_WIDTH)}`, 'strong'),
            ...columns.flatMap((column) =>
              cell(at(at(grid, row), column), row === marked.row && column === marked.column).map((part) => ({
                ...part,
                onClick: () => setMarked({ row, column }),
              })),
            ),
          ],
        ]),
      ]
    : [[], progressBar('Solving the duels', done, 30)];
  const duel = grid?.[marked.row]?.[marked.column];
  const detail = duel && describeDuel(nameOf(marked.row), nameOf(marked.column), duel);
  const summaries = [...new Set([marked.row, marked.column])].flatMap((index) => [
    [],
    ...paragraphs([speciesSummary(at(species, index))], inside(words).width, 'quiet'),
  ]);
  const numbersOfBoth = summaries.length + 3 <= inside(words).height ? summaries : [];
  return (
    <Screen
      title="Odds · Duel table"
      about="The chance that the row's creature, fresh, beats the column's in one duel."
      bindings={{ move: grid !== undefined && move }}
      labels={{ back: grid ? 'back' : 'cancel' }}
    >
      <Pane
        title="How often the row beats the column"
        note={rows.length * columns.length < species.length ** 2 ? 'move for more' : undefined}
        {...table}
        padding={0}
        lines={lines}
      />
      <Box>
        <Cast
          members={[
            { species: at(species, marked.row), tone: 'a' },
            { species: at(species, marked.column), tone: 'b', facing: 'left' },
          ]}
          {...stage}
        />
        <Pane
          title="The marked duel"
          {...words}
          lines={
            duel && detail
              ? [...paragraphs([`${detail} ${describeMethod(duel)}`], inside(words).width), ...numbersOfBoth]
              : []
          }
        />
      </Box>
    </Screen>
  );
}
