// Works out the bestiary's duels, says what each creature should cost, and writes the manual's tables.
import { writeFileSync } from 'node:fs';
import { duelGrid, meansOf } from '../source/analysis/odds/duel-grid';
import { priceFor } from '../source/analysis/odds/price';
import { listingsIn } from '../source/arena/bestiary';
import { BESTIARY } from '../source/content/bestiary/index';
import { at } from '../source/core/lists';
import { bestiaryTables } from './bestiary-tables';
import { writeTables } from './write-tables';

const beasts = listingsIn(BESTIARY);
const grid = duelGrid(
  beasts.map(({ species }) => species),
  '',
);
const duels = grid.map((row) => row.map(({ a }) => Number(a.toFixed(4))));
writeFileSync(
  'source/content/bestiary/duels.json',
  `[\n${duels.map((row) => `  ${JSON.stringify(row)}`).join(',\n')}\n]\n`,
);

meansOf(grid).forEach((mean, place) => {
  const { species, price } = at(beasts, place);
  if (priceFor(mean) !== price) console.log(`${species.name} should cost ${priceFor(mean)}, not ${price}.`);
});

for (const [page, tables] of Object.entries(bestiaryTables({ ...BESTIARY, duels })))
  writeTables(page, tables);
