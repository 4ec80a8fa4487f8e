import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { STANDARD_SPECIES } from '../../arena/creature';
import type { Species } from '../../arena/species';
import { at, clamp } from '../../core/lists';
import type { Direction } from '../../dungeon/level';
import type { Bindings } from '../../flows/commands';
import { DUEL_TABLE, saveDuelTable } from '../../flows/odds';
import { withBestiary } from '../../import/species-names';
import { DUEL_RULES } from '../../text/arena/narrator';
import { speciesSummary } from '../../text/arena/species';
import { type DuelRow, duelRows, MEAN_AND_PRICE, priceText, rankedByMean } from '../../text/duels';
import { describeDuel, describeMethod } from '../../text/odds';
import { type DuelCell, duelLines, type Duels } from '../graphics/duel-table';
import { paragraphs } from '../graphics/line';
import { scaleFor } from '../graphics/stage';
import { useBody, usePictures } from '../kit/display';
import type { Labels } from '../kit/keys/legend';
import { inside, Pane } from '../kit/pane';
import { useTask } from '../kit/tasks';
import { actions } from '../store/store';
import { ArenaStage } from './arena-stage';
import { Screen } from './screen';
import { WaitingScreen } from './steps';

const DETAIL_HEIGHT = 7;
/** Up to this many rows, gaps between them come before a larger picture. */
const SPACED_ROWS = 10;

export function DuelTableScreen({ species: own }: { readonly species: readonly Species[] }): ReactElement {
  const [view, setView] = useState({ rank: false, bestiary: false, mine: false });
  const question = useMemo(
    () => ({ species: view.bestiary ? withBestiary(own) : own, seed: 'odds' }),
    [own, view.bestiary],
  );
  const grid = useTask('duelGrid', question);
  const costs = useTask('costs', question);
  const toggle = (name: keyof typeof view) => (): void => setView({ ...view, [name]: !view[name] });
  if (!grid.result || !costs.result) {
    const cancel = view.bestiary ? toggle('bestiary') : actions.back;
    return <WaitingScreen {...DUEL_TABLE} progress={(grid.done + costs.done) / 2} cancel={cancel} />;
  }
  const all = duelRows(question.species, grid.result, costs.result);
  const columns = view.rank ? rankedByMean(all) : all;
  const isCustom = ({ species }: DuelRow): boolean =>
    own.includes(species) && !STANDARD_SPECIES.includes(species);
  return (
    <DuelTable
      key={JSON.stringify(view)}
      duels={{ rows: view.mine ? columns.filter(isCustom) : columns, columns }}
      bindings={{
        rank: toggle('rank'),
        bestiary: toggle('bestiary'),
        mine: all.some(isCustom) && toggle('mine'),
      }}
      labels={{
        rank: view.rank ? 'unrank' : 'rank',
        bestiary: view.bestiary ? 'fewer' : 'bestiary',
        mine: view.mine ? 'all rows' : 'own only',
      }}
    />
  );
}

interface Props {
  readonly duels: Duels;
  readonly bindings: Bindings;
  readonly labels: Labels;
}

function DuelTable({ duels, bindings, labels }: Props): ReactElement {
  const body = useBody();
  const { rows, columns } = duels;
  const [marked, mark] = useState<DuelCell>({ row: 0, column: rows[0] === columns[0] ? 1 : 0 });
  const spare = Math.max(DETAIL_HEIGHT, body.height - rows.length * (rows.length > SPACED_ROWS ? 1 : 2) - 5);
  const scale = usePictures() ? scaleFor(body.width / 2, spare, 2) : 1;
  const stage = { width: 30 * scale, height: Math.min(spare, 9 * scale) };
  const table = { width: body.width, height: body.height - stage.height };
  const words = { width: body.width - stage.width, height: stage.height };
  const moveBy = (down: number, right: number): void =>
    mark({
      row: clamp(marked.row + down, 0, rows.length - 1),
      column: clamp(marked.column + right, 0, columns.length - 1),
    });
  const move = (to: Direction): void =>
    moveBy(Number(to === 'down') - Number(to === 'up'), Number(to === 'right') - Number(to === 'left'));

  const [row, column] = [at(rows, marked.row), at(columns, marked.column)];
  const duel = at(row.duels, column.place);
  const room = inside(words);
  const outcome = `${describeDuel(row.species.name, column.species.name, duel)} ${describeMethod(duel)}`;
  const summaries = [...new Set([row, column])].map(
    (each) => `${speciesSummary(each.species)} Price ${priceText(each)}.`,
  );
  const lines = paragraphs([outcome], room.width);
  // Each of these is shown whole, or not at all.
  for (const texts of [summaries, [DUEL_RULES, MEAN_AND_PRICE]]) {
    const more = paragraphs(
      texts.flatMap((text) => ['', text]),
      room.width,
      'quiet',
    );
    if (lines.length + more.length > room.height) break;
    lines.push(...more);
  }
  return (
    <Screen
      {...DUEL_TABLE}
      bindings={{
        move,
        wheel: (sign) => moveBy(sign, 0),
        leaf: (sign) => moveBy(sign * (table.height - 3), 0),
        ...bindings,
        export: () => actions.follow(saveDuelTable(rows, columns)),
      }}
      labels={labels}
    >
      <Pane
        title="How often the row beats the column"
        {...table}
        padding={0}
        {...duelLines(duels, marked, inside(table, 0), mark)}
      />
      <Box>
        <ArenaStage
          members={[
            { species: row.species, tone: 'a' },
            { species: column.species, tone: 'b', facing: 'left' },
          ]}
          {...stage}
        />
        <Pane title="The marked duel" {...words} lines={lines} />
      </Box>
    </Screen>
  );
}
