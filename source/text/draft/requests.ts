import { offeredAt } from '../../arena/draft/commands';
import { beastOf, chanceOf, type Series } from '../../arena/draft/series';
import { rivalOf } from '../../arena/species';
import type { Frame } from '../../core/moment';
import { speciesSummary } from '../arena/species';
import { listed, percent } from '../words';
import { question } from './situation';
import { draftRules, nameOf } from './table';

/** The short form of a request, and the dungeon's words for the same. */
export const SHORT: ReadonlyMap<string, string> = new Map([
  ...['s', 'p', 'l', 'look', 'c', 'choices'].map((word) => [word, 'status'] as const),
  ...Object.entries({ o: 'odds', x: 'explain', h: 'help', '?': 'help' }),
]);

const HELP = [
  'buy N: buy the Nth creature of the market.',
  'order 3 1 2 4: send your fighters in, the third first. Nobody else is shown the order.',
  'keep 1 3: keep the first and the third, and sell the rest.',
  'The numbers alone will do.',
  "status: the whole table. odds: your choices against the rival's fighters. explain: every creature, and the rules.",
  'back and menu leave the game; quit ends the program.',
];

const ANSWERS = new Map<string, (series: Series) => readonly string[]>([
  ['help', () => HELP],
  ['status', question],
  ['odds', describeDuels],
  ['explain', explain],
]);

export function answer({ state }: Frame<Series>, line: string): readonly string[] | undefined {
  return ANSWERS.get(line)?.(state);
}

function explain(series: Series): string[] {
  const beasts = [...series.market, ...series.teams.a, ...series.teams.b].map((type) =>
    beastOf(series, type),
  );
  return [
    ...beasts.map(({ species, reason }) => `${speciesSummary(species)} ${reason}`),
    draftRules(series.content.terms),
  ];
}

function describeDuels(series: Series): string[] {
  const rivals = series.teams[rivalOf(series.turn ?? 'a')];
  if (rivals.length === 0) return ['The rival has no fighter yet.'];
  return offeredAt(series).map((type, index) => {
    const chances = rivals.map(
      (rival) => `${nameOf(series, rival)} ${percent(chanceOf(series, type, rival))}`,
    );
    return `${index + 1}. ${nameOf(series, type)} beats ${listed(chances)}.`;
  });
}
