import { reviewOrders } from '../../analysis/draft/review';
import { commandFor, VERBS } from '../../arena/draft/commands';
import type { DraftEvent, MatchEvent } from '../../arena/draft/events';
import { fightersOf } from '../../arena/draft/match';
import { beastOf, namesOf, scoreOf, type Series } from '../../arena/draft/series';
import { type Team, TEAMS } from '../../arena/species';
import { at } from '../../core/lists';
import type { Frame } from '../../core/moment';
import { describeRound } from '../arena/rounds';
import { speciesSummary } from '../arena/species';
import type { Narrator } from '../narrator';
import { capitalised, percent, textsOf } from '../words';
import { describeEvent, describeReview } from './events';
import { draftJson, type DraftMoment, publicCommand } from './json';
import { countersOf, describeTask, draftRules, nameOf, namesIn, purchaseWarning } from './table';

const HELP = [
  'buy N: buy the Nth creature of the market.',
  'order 3 1 2 4: send your fighters in, the third first. Nobody else is shown the order.',
  'keep 1 3: keep the first and the third, and sell the rest.',
  'The numbers alone will do. status: the table. explain: every creature on it, and the rules.',
  'help: this list. quit: leave.',
];

const ANSWERS = new Map<string, (series: Series) => readonly string[]>([
  ['help', () => HELP],
  ['status', question],
  [
    'explain',
    (series) => [
      ...[...series.market, ...series.teams.a, ...series.teams.b]
        .map((type) => beastOf(series, type))
        .map(({ species, reason }) => `${speciesSummary(species)} ${reason}`),
      draftRules(series.content.terms),
    ],
  ],
]);

export const draftNarrator: Narrator<Frame<Series>, DraftEvent> = {
  json: draftJson,
  log: ({ frame, events }) => events.map((event) => describeEvent(frame.state, event)),
  opening: (moment) => [
    heading(moment.frame.state),
    draftRules(moment.frame.state.content.terms),
    ...news(moment),
    ...question(moment.frame.state),
  ],
  turn: (moment) => ['', ...news(moment), ...question(moment.frame.state)],
  replay: (moment, isFirst, isLast) => [
    isFirst ? `Replay of a ${heading(moment.frame.state)}` : `> ${publicCommand(moment)}`,
    ...news(moment),
    ...(isLast && moment.frame.state.turn ? ['The series is unfinished.'] : []),
  ],
  answer: ({ state }, line) => ANSWERS.get(line)?.(state),
  shorthand({ state: { phase } }, line) {
    const digits = /^(?:([a-z]+) )?([\d ,]+)$/.exec(line);
    if (phase === 'over' || !digits || (digits[1] ?? VERBS[phase]) !== VERBS[phase]) return undefined;
    return commandFor(
      phase,
      [...at(digits, 2).replace(/\D/g, '')].map((digit) => Number(digit) - 1),
    );
  },
  whyNot({ state, actions }, line) {
    // A mistyped order is not repeated, because it is most of the secret.
    if (state.phase === 'order') return `an order names each of your fighters once, as in "${actions[0]}"`;
    const type = state.market[Number(/^(?:buy )?(\d+)$/.exec(line)?.[1]) - 1];
    if (state.phase !== 'pick' || !state.turn || !type) return undefined;
    const [{ price }, gold] = [beastOf(state, type), state.gold[state.turn]];
    return price > gold ? `${nameOf(state, type)} costs ${price}, and you have ${gold} gold` : undefined;
  },
  isSecret: ({ state }) => isSecret(state),
};

function isSecret({ phase, players }: Series): boolean {
  return phase === 'order' && TEAMS.every((team) => players[team].kind === 'human');
}

function heading(series: Series): string {
  const { a, b } = namesOf(series);
  return `Draft, ${a} vs. ${b}. Seed: ${series.seed}`;
}

function news({ frame: { state }, events }: DraftMoment): string[] {
  return events.flatMap((event) => {
    const { text } = describeEvent(state, event);
    return event.type === 'match' ? [...report(state, event), text] : text;
  });
}

function report(series: Series, { lineups, rounds }: MatchEvent): string[] {
  const [names, reviews] = [namesOf(series), reviewOrders(fightersOf(series, lineups))];
  return [
    ...rounds.flatMap(({ events }) => textsOf(describeRound(events, names))),
    ...TEAMS.flatMap((team) => [
      `${names[team]} sent in ${namesIn(series, lineups[team])}, with a chance of ${percent(reviews[team].chance)}: ${describeReview(reviews[team])}.`,
      `  The best order was ${namesIn(series, reviews[team].bestOrder)}, with ${percent(reviews[team].bestChance)}.`,
    ]),
  ];
}

function question(series: Series): string[] {
  const { phase, turn, market, teams, gold, players } = series;
  if (phase === 'over' || !turn) return [];
  const side = (team: Team): string =>
    `${players[team].name}: won ${scoreOf(series)[team]}, ${gold[team]} gold, ${namesIn(series, teams[team]) || 'no fighters'}.`;
  const offer = (type: string, index: number): string => {
    const counters = (['beats', 'fears'] as const).map(
      (standing) =>
        `${capitalised(standing)}: ${namesIn(series, countersOf(series, turn, type, standing)) || 'none'}.`,
    );
    const warning = phase === 'pick' ? (purchaseWarning(series, turn, type) ?? []) : [];
    return [`${index + 1}. ${nameOf(series, type)}, ${beastOf(series, type).price} gold.`, counters, warning]
      .flat()
      .join(' ');
  };
  return [
    ...TEAMS.map(side),
    ...(phase === 'keep' ? [`The next market: ${namesIn(series, market)}.`] : []),
    ...(phase === 'pick' ? market : teams[turn]).map(offer),
    `${players[turn].name}, ${describeTask(series, turn)}. Type ${phase === 'pick' ? 'its number' : 'their numbers'}, or help.`,
    ...(isSecret(series) ? ['What you type is not shown.'] : []),
  ];
}
