import { actionsAt, affordable, chosenBy, commandFor, offeredAt, VERBS } from '../../arena/draft/choices';
import { chanceOf, type DraftTable, listingOf, scoreOf, type SeriesView } from '../../arena/draft/series';
import { rivalOf, type Team, TEAMS } from '../../arena/species';
import type { Frame } from '../../core/moment';
import { speciesSummary } from '../arena/species';
import { capitalised, listed, percent, quoted, textsOf } from '../words';
import { describeRecap, describeTrial } from './review';
import {
  awaitedIn,
  countersOf,
  creatureName,
  creatureNames,
  describeTask,
  describeWait,
  draftRules,
  purchaseWarning,
} from './table';

const EDGES = ['beats', 'fears'] as const;

export function isSecret({ phase, players, seat }: SeriesView): boolean {
  return phase === 'order' && !seat && TEAMS.every((team) => players[team].kind === 'human');
}

/** A player who waits for another machine is still told of their own choices. */
function asIfOnTurn(series: SeriesView): SeriesView {
  return { ...series, turn: series.turn && (series.seat ?? series.turn) };
}

/** Plain mode's question in full: both sides, and each creature against all that it might meet. */
export function describeTurn(view: SeriesView): string[] {
  const series = asIfOnTurn(view);
  const { phase, turn, market, teams, gold, players } = series;
  if (!turn) return [];
  const side = (team: Team): string =>
    `${players[team].name}: won ${scoreOf(series)[team]}, ${gold[team]} gold, ${creatureNames(series, teams[team]) || 'no fighters'}.`;
  const counters = (type: string): string[] =>
    EDGES.map(
      (edge) =>
        `${capitalised(edge)}: ${creatureNames(series, countersOf(series, turn, type, edge)) || 'none'}.`,
    );
  return [
    ...TEAMS.map(side),
    ...(phase === 'keep' ? [`The next market: ${creatureNames(series, market)}.`] : []),
    ...offeredAt(series).map((type) => describeChoice(series, turn, type, counters(type))),
    ...prompt(view, turn, `Type ${phase === 'pick' ? 'its number' : 'their numbers'}, or help.`),
  ];
}

/** For a listener: only what can be afforded, and only against those whom the rival has. */
export function describeTurnBriefly({ state: series, actions }: Frame<SeriesView>): string[] {
  const { phase, turn, teams, gold } = series;
  if (!turn) return [];
  if (awaitedIn(series)) return prompt(series, turn, '');
  const counters = (type: string): string[] =>
    EDGES.flatMap((edge) => {
      const rivals = countersOf(series, turn, type, edge).filter((other) =>
        teams[rivalOf(turn)].includes(other),
      );
      return rivals.length > 0 ? `${capitalised(edge)} ${creatureNames(series, rivals)}.` : [];
    });
  const choices = phase === 'pick' ? affordable(series, turn) : teams[turn];
  const how =
    phase === 'pick'
      ? `You have ${gold[turn]} gold.`
      : `Type their numbers${phase === 'order' ? ', or try and their numbers for the odds' : ''}.`;
  return [
    ...choices.map((type) => describeChoice(series, turn, type, counters(type))),
    ...prompt(series, turn, `${how} Blank for ${actions[0]?.replace(/^\D+/, '')}.`),
  ];
}

function describeChoice(series: SeriesView, turn: Team, type: string, counters: readonly string[]): string {
  const { phase } = series;
  const price = phase === 'order' ? '' : `, ${listingOf(series, type).price} gold`;
  const warning = phase === 'pick' && purchaseWarning(series, turn, type);
  const name = `${offeredAt(series).indexOf(type) + 1}. ${creatureName(series, type)}${price}.`;
  return [name, ...counters, warning].filter(Boolean).join(' ');
}

function prompt(series: SeriesView, turn: Team, how: string): string[] {
  const awaited = awaitedIn(series);
  if (awaited) return [`${describeWait(series, awaited)}.`];
  return [
    `${series.players[turn].name}, ${describeTask(series, turn)}. ${how}`,
    ...(isSecret(series) ? ['What you type is not shown.'] : []),
  ];
}

/** The short form of a request, and the dungeon's words for the same. */
export const SHORT_REQUESTS: ReadonlyMap<string, string> = new Map([
  ...['s', 'p', 'l', 'look', 'c', 'choices'].map((word) => [word, 'status'] as const),
  ...Object.entries({ o: 'odds', x: 'explain', h: 'help', '?': 'help' }),
]);

const HELP = [
  'buy N: buy the Nth creature of the market.',
  'order 3 1 2 4: send your fighters in, the third first. Nobody else is shown the order.',
  'keep 1 3: keep the first and the third, and sell the rest.',
  'try 3 1 2 4: how that order fares over all that the rival could choose. recap: the matches so far.',
  'The numbers alone will do, and so will names or their first letters: wisp, blue men.',
  "status: the whole table. odds: your choices against the rival's fighters. explain: every creature, and the rules.",
  'back and menu leave the game; quit ends the program.',
];

const ANSWERS = new Map<string, (series: SeriesView) => readonly string[]>([
  ['help', () => HELP],
  ['status', describeTurn],
  ['odds', (series) => describeDuels(asIfOnTurn(series))],
  ['explain', explain],
  ['recap', (series) => textsOf(describeRecap(series))],
]);

export function answerRequest({ state }: Frame<SeriesView>, line: string): readonly string[] | undefined {
  return /^try\b/.test(line)
    ? tryOrder(asIfOnTurn(state), line.slice('try'.length))
    : ANSWERS.get(line)?.(state);
}

/** Without an order, the order of buying is tried. */
function tryOrder(series: SeriesView, order: string): string[] {
  const [actions, { phase, turn }] = [actionsAt(series), series];
  if (phase !== 'order' || !turn) return ['An order can be tried while you line up.'];
  const command = order === '' ? actions[0] : commandMeant(series, order);
  if (command && actions.includes(command)) return describeTrial(series, turn, chosenBy(series, command));
  return [`An order names each of your fighters once, as in "${actions[0]?.replace(VERBS.order, 'try')}".`];
}

function explain(series: SeriesView): string[] {
  const listings = [...series.market, ...series.teams.a, ...series.teams.b].map((type) =>
    listingOf(series, type),
  );
  return [
    ...listings.map(({ species, reason }) => `${speciesSummary(species)} ${reason}`),
    draftRules(series.content.terms),
  ];
}

function describeDuels(series: SeriesView): string[] {
  const rivals = series.teams[rivalOf(series.turn ?? 'a')];
  if (rivals.length === 0) return ['The rival has no fighter yet.'];
  return offeredAt(series).map((type, index) => {
    const chances = rivals.map(
      (rival) => `${creatureName(series, rival)} ${percent(chanceOf(series, type, rival))}`,
    );
    return `${index + 1}. ${creatureName(series, type)} beats ${listed(chances)}.`;
  });
}

/** The command that a line of numbers, names or both stands for. Its verb may be left out. */
export function commandMeant(table: DraftTable, line: string): string | undefined {
  const { phase } = table;
  if (phase === 'over' || ANSWERS.has(line) || line === 'log') return undefined;
  const offered = offeredAt(table);
  const words = line.split(/[ ,]+/).filter(Boolean);
  if (words[0] === VERBS[phase]) words.shift();
  const places: number[] = [];
  while (words.length > 0) {
    let name = words.shift()!;
    if (/^\d+$/.test(name)) {
      places.push(...[...name].map((digit) => Number(digit) - 1));
      continue;
    }
    while (words[0] && creaturesCalled(table, offered, `${name} ${words[0]}`).length > 0)
      name += ` ${words.shift()}`;
    const [type, other] = creaturesCalled(table, offered, name);
    if (!type || other) return undefined;
    places.push(offered.indexOf(type));
  }
  return places.length > 0 ? commandFor(phase, places) : undefined;
}

/** The creatures whose name begins with the text. A whole name means that creature alone. */
function creaturesCalled(table: DraftTable, types: readonly string[], text: string): string[] {
  const spellings = (type: string): string[] => {
    const name = creatureName(table, type).toLowerCase();
    return [name, type, name.replaceAll(' ', '')];
  };
  const exact = types.filter((type) => spellings(type).includes(text));
  return exact.length > 0
    ? exact
    : types.filter((type) => spellings(type).some((each) => each.startsWith(text)));
}

/** Why a name buys nothing, if it is a creature's. */
export function whyNotSold(table: DraftTable, name: string): string | undefined {
  const namesAmong = (types: readonly string[]): string[] =>
    name === '' ? [] : creaturesCalled(table, types, name).map((type) => creatureName(table, type));
  const [forSale, known] = [
    namesAmong(table.market),
    namesAmong(table.content.beasts.map(({ species }) => species.id)),
  ];
  if (forSale.length > 1) return `${quoted(name)} could be ${listed(forSale, 'or')}`;
  return forSale.length === 0 && known.length === 1 ? `${known[0]} is not on the market` : undefined;
}
