import type { Policy } from '../../analysis/bots/play';
import { STANDARD_SPECIES } from '../../arena/creature';
import { at } from '../../core/lists';
import { withBestiary } from '../../import/species-names';
import { freshSeed } from '../../storage/seeds';
import { speciesSummary } from '../../text/arena/species';
import { describeDuelsOf, describeMargin, describeRanking, type DuelRow, duelSheet } from '../../text/duels';
import { describeDuel, describeMethod } from '../../text/odds';
import { botCommand } from '../commands/bot';
import { solveDuels } from '../commands/odds';
import { print } from '../output';
import { creatureItems, ownSpecies } from './creatures';
import { readType } from './entry';
import { saveTable } from './files';
import { menu } from './menu';
import { ask, inTurn } from './prompt';

const BOTS: readonly (readonly [Policy, string])[] = [
  ['random', 'The random bot makes any choice but fleeing.'],
  ['default', 'The default bot always takes the first choice.'],
  ['tactical', 'The tactical bot reads the intents, and rests when hurt.'],
];
const BOT_GAMES = 100;

export function moreOdds(): Promise<never> {
  let solved: { readonly key: string; readonly rows: DuelRow[] } | undefined;
  const allDuels = async (): Promise<DuelRow[]> => {
    const species = withBestiary(ownSpecies());
    const key = JSON.stringify(species);
    if (solved?.key !== key) solved = { key, rows: await solveDuels(species, { plain: true }) };
    return solved.rows;
  };
  const withDuels = (show: (rows: DuelRow[]) => Promise<void> | void) => async () => show(await allDuels());
  return menu('Creatures and odds.', () => [
    {
      label: 'Ranking of all creatures',
      open: withDuels((rows) => print([...describeRanking(rows), describeMargin(rows)])),
    },
    { label: 'One creature, with its numbers and all its duels', open: withDuels(printCreature) },
    { label: 'Duel of two creatures', open: withDuels(printDuel) },
    {
      label: 'Save the duel table as CSV',
      open: withDuels((rows) => saveTable('duels.csv', duelSheet(rows))),
    },
    { label: `Bots: three of them try the same ${BOT_GAMES} runs of Descent`, open: compareBots },
    ...creatureItems(),
  ]);
}

function askForRow(question: string, rows: readonly DuelRow[]): Promise<DuelRow> {
  const species = rows.map((row) => row.species);
  const help = [species.map(({ name }) => name).join(', ')];
  const read = (answer: string): DuelRow => at(rows, species.indexOf(readType(answer, species)));
  return ask(`${question} (a name; help lists them)`, read, { help, offer: at(STANDARD_SPECIES, 0).name });
}

async function printCreature(rows: readonly DuelRow[]): Promise<void> {
  const row = await askForRow('Which creature?', rows);
  print([
    `${speciesSummary(row.species)} Price ${row.price}.`,
    describeDuelsOf(row, rows),
    describeMargin([row]),
  ]);
}

async function printDuel(rows: readonly DuelRow[]): Promise<void> {
  const [row, rival] = await inTurn(
    () => askForRow('Which creature?', rows),
    async (first) => [first, await askForRow('Against which?', rows)] as const,
  );
  const duel = at(row.duels, rival.place);
  print([`${describeDuel(row.species.name, rival.species.name, duel)} ${describeMethod(duel)}`]);
}

async function compareBots(): Promise<void> {
  const seed = freshSeed();
  for (const [policy, about] of BOTS) {
    print([about]);
    await botCommand({ plain: true, rules: 'descent', policy, games: BOT_GAMES, seed });
  }
}
