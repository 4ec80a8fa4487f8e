import { type Policy, summarise } from '../analysis/bots/play';
import type { Odds } from '../analysis/odds/odds';
import type { Species } from '../arena/species';
import { at } from '../core/lists';
import { tournament } from '../games/tournament/game';
import { withBestiary } from '../import/species-names';
import { freshSeed } from '../storage/seeds';
import { speciesSummary } from '../text/arena/species';
import {
  describeDuels,
  describeDuelsOf,
  describeMargin,
  describeRanking,
  type DuelRow,
  duelRows,
  duelSheet,
  MEAN_AND_PRICE,
  priceText,
} from '../text/duels';
import { describeBots, describeDuel, describeMethod } from '../text/odds';
import { listed, type Message, say, section } from '../text/words';
import { creatureFileItems, ownSpecies, saveTable } from './files';
import { session } from './session';
import {
  ask,
  type Menu,
  menu,
  type MenuItem,
  type Next,
  page,
  type Page,
  type Question,
  type Steps,
  type View,
  view,
  type Work,
  work,
} from './step';
import { parseCreatureAnswer } from './team-editor';
import { contestOf, teamsMenu } from './teams';

export const BOT_GAMES = 100;

const BOTS: readonly (readonly [Policy, string])[] = [
  ['random', 'The random bot makes any choice but fleeing.'],
  ['default', 'The default bot always takes the first choice.'],
  ['tactical', 'The tactical bot reads the intents, and rests when hurt.'],
];

export const DUEL_TABLE = {
  title: 'Odds · Duel table',
  about: `The chance that the row's creature, fresh, beats the column's in one duel. ${MEAN_AND_PRICE}`,
  text: 'Solving the duels',
};

export function oddsMenu(): Menu {
  return menu({
    title: 'Odds',
    about: 'Odds are exact for teams of up to eight. Beyond that they are estimates, and say so.',
    picture: 'odds',
    text: 'Who beats whom, and how often.',
    items: () => [
      { label: 'Duel table', note: 'Every creature against every other', open: duelTableView },
      {
        label: 'Team odds',
        note: "Two teams' chances, and the best order",
        open: () => teamsMenu(contestOf(tournament)),
      },
      { label: 'Creatures', note: 'Their ranking, numbers and duels', open: creaturesMenu },
      { label: 'Bots', note: 'How often three ways of playing win Descent', open: compareBots },
      ...creatureFileItems(),
    ],
  });
}

export function duelTableView(): View {
  const lines = (rows: readonly DuelRow[]): string[] => describeDuels(rows, session.mode !== 'script');
  const species = ownSpecies();
  return view({
    ...DUEL_TABLE,
    screen: { name: 'duel-table', species },
    plain: () => withDuels(species, (rows) => page(DUEL_TABLE.title, lines(rows))),
  });
}

let solved: { readonly key: string; readonly rows: readonly DuelRow[] } | undefined;

function withDuels(species: readonly Species[], show: (rows: readonly DuelRow[]) => Steps): Steps {
  const key = JSON.stringify(species);
  if (solved?.key === key) return show(solved.rows);
  const input = { species, seed: 'odds' };
  const priced = (grid: Odds[][]): Work =>
    work({
      ...DUEL_TABLE,
      task: 'costs',
      input,
      done: (costs) => show((solved = { key, rows: duelRows(species, grid, costs) }).rows),
    });
  return work({ ...DUEL_TABLE, task: 'duelGrid', input, done: priced });
}

function creaturesMenu(): Menu {
  const text = 'The five, the bestiary and your own.';
  return menu({
    title: 'Odds · Creatures',
    about: MEAN_AND_PRICE,
    picture: 'odds',
    text,
    items: creatureItems,
  });
}

export function creatureItems(): MenuItem[] {
  const item = (label: string, show: (rows: readonly DuelRow[]) => Steps): MenuItem => ({
    label,
    open: () => withDuels(withBestiary(ownSpecies()), show),
  });
  return [
    item('Ranking of all creatures', (rows) =>
      page('Ranking', [...describeRanking(rows), describeMargin(rows)]),
    ),
    item('One creature, with its numbers and all its duels', (rows) =>
      askForCreature('Which creature?', rows, (row) => creaturePage(row, rows)),
    ),
    item('Duel of two creatures', (rows) =>
      askForCreature('Which creature?', rows, (row) =>
        askForCreature('Against which?', rows, (rival) => duelPage(row, rival)),
      ),
    ),
    item('Save the duel table as CSV', (rows) => saveDuelTable(rows, rows)),
  ];
}

export function saveDuelTable(rows: readonly DuelRow[], columns: readonly DuelRow[]): Steps {
  return saveTable(DUEL_TABLE.title, 'duels.csv', duelSheet(rows, columns));
}

function askForCreature(text: string, rows: readonly DuelRow[], then: (row: DuelRow) => Next): Question {
  const species = rows.map((row) => row.species);
  return ask({
    title: 'Odds · Creatures',
    about: `${listed(
      species.map(({ name }) => name),
      'or',
    )}.`,
    picture: 'odds',
    text: `${text} (a name, or its first letters)`,
    field: 'word',
    offer: at(species, 0).name,
    answer: (typed) => then(at(rows, species.indexOf(parseCreatureAnswer(typed, species)))),
  });
}

function creaturePage(row: DuelRow, rows: readonly DuelRow[]): Page {
  const { species } = row;
  const lines = [
    `${speciesSummary(species)} Price ${priceText(row)}.`,
    describeDuelsOf(row, rows),
    describeMargin([row]),
  ];
  return page(species.name, lines, [species]);
}

function duelPage({ species, duels }: DuelRow, rival: DuelRow): Page {
  const duel = at(duels, rival.place);
  const text = `${describeDuel(species.name, rival.species.name, duel)} ${describeMethod(duel)}`;
  return page('A duel', [text], [species, rival.species]);
}

export function compareBots(): Steps {
  const seed = freshSeed();
  const from = (index: number, told: readonly Message[]): Steps => {
    const [policy, about] = BOTS[index] ?? [];
    if (!policy || !about) return page('Odds · Bots', told, 'dungeon');
    return tryDescent(policy, BOT_GAMES, seed, (report) =>
      from(index + 1, [...told, ...section(about, report)]),
    );
  };
  return from(0, [say(`Three bots try the same ${BOT_GAMES} runs of Descent. Seed: ${seed}`)]);
}

export function tryDescent(
  policy: Policy,
  games: number,
  seed: string,
  show: (report: string[]) => Steps,
): Work {
  return work({
    title: 'Odds · Bots',
    about: 'A bot sees only what a player sees.',
    picture: 'dungeon',
    text: `The ${policy} bot plays`,
    task: 'bot',
    input: { rules: 'descent', policy, seed, first: 0, games },
    done: (played) => show(describeBots(summarise(played))),
  });
}
