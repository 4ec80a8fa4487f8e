// Works out the bestiary's duels, says what each creature should cost, and writes the manual's table.
import { readFileSync, writeFileSync } from 'node:fs';
import { duelGrid } from '../source/analysis/odds/duel-grid';
import { priceFor } from '../source/analysis/odds/price';
import { beastsIn } from '../source/arena/bestiary';
import { BESTIARY } from '../source/content/bestiary/index';
import { at, sum } from '../source/core/lists';
import { bestiaryRows } from './bestiary-table';

const beasts = beastsIn(BESTIARY);
const grid = duelGrid(
  beasts.map(({ species }) => species),
  '',
);
const duels = grid.map((row) => row.map(({ a }) => Number(a.toFixed(4))));
writeFileSync(
  'source/content/bestiary/duels.json',
  `[\n${duels.map((row) => `  ${JSON.stringify(row)}`).join(',\n')}\n]\n`,
);

beasts.forEach(({ species, price }, index) => {
  const others = at(duels, index).toSpliced(index, 1);
  const due = priceFor(sum(others, (chance) => chance) / others.length);
  if (due !== price) console.log(`${species.name} should cost ${due}, not ${price}.`);
});

const page = readFileSync('docs/draft.md', 'utf8');
const rows = bestiaryRows({ ...BESTIARY, duels }).join('\n');
writeFileSync('docs/draft.md', page.replace(/(?<=^\| Creature .*\n.*\n)(\|.*\n)*/m, `${rows}\n`));
