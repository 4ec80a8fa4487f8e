import { reviewOrders } from '../../analysis/draft/review';
import { VERBS } from '../../arena/draft/choices';
import { type DraftEvent, fightersOf } from '../../arena/draft/rules';
import { listingOf, namesOf, scoreOf, type SeriesView, winnerOf } from '../../arena/draft/series';
import { both } from '../../arena/species';
import type { Frame, Moment } from '../../core/moment';
import { describeRoundResult, everyBlow } from '../arena/rounds';
import type { Narrator } from '../narrator';
import { possessive, textsOf } from '../words';
import { describeDraftEvent } from './events';
import { describeOrders, describeRecap, describeTeamChances, ordersJson, recapJson } from './review';
import { awaitedIn, countersOf, creatureName, DRAFT_IDEA, draftRules } from './table';
import {
  answerRequest,
  commandMeant,
  describeTurn,
  describeTurnBriefly,
  isSecret,
  SHORT_REQUESTS,
  whyNotSold,
} from './turn';

export const draftNarrator: Narrator<Frame<SeriesView>, DraftEvent> = {
  idea: DRAFT_IDEA,
  json: draftJson,
  log: ({ frame, events }) => events.map((event) => describeDraftEvent(frame.state, event)),
  opening: (moment) => [
    ...introduction(moment.frame.state),
    ...news(moment),
    ...describeTurn(moment.frame.state),
  ],
  turn: (moment) => ['', ...news(moment), ...describeTurn(moment.frame.state)],
  replay: (moment, isFirst, isLast) => [
    isFirst ? `Replay of a ${heading(moment.frame.state)}` : `> ${publicCommand(moment)}`,
    ...news(moment),
    ...(isLast && moment.frame.state.turn ? ['The series is unfinished.'] : []),
  ],
  answer: answerRequest,
  brief: {
    opening: (moment) => [
      ...(moment.command === null ? introduction(moment.frame.state) : [heading(moment.frame.state)]),
      ...briefNews(moment),
      ...describeTurnBriefly(moment.frame),
    ],
    turn: (moment) => [...briefNews(moment), ...describeTurnBriefly(moment.frame)],
    answer: answerRequest,
  },
  shorthand({ state }, line) {
    return SHORT_REQUESTS.get(line) ?? commandMeant(state, line);
  },
  whyNot({ state, actions }, line) {
    const awaited = awaitedIn(state);
    if (awaited) return `it is ${possessive(state.players[awaited].name)} move`;
    if (!state.turn) return 'the series is over';
    // A mistyped order is not repeated, because it is most of the secret.
    if (state.phase === 'order') return `an order names each of your fighters once, as in "${actions[0]}"`;
    if (state.phase === 'keep')
      return `keep ${state.content.terms.kept} of your fighters, as in "${actions[0]}"`;
    const type = state.market[Number(/^(?:buy )?(\d+)$/.exec(line)?.[1]) - 1];
    if (!type) return whyNotSold(state, line.replace(/^buy /, ''));
    const [{ price }, gold] = [listingOf(state, type), state.gold[state.turn]];
    return price > gold
      ? `${creatureName(state, type)} costs ${price}, and you have ${gold} gold`
      : undefined;
  },
  isSecret: ({ state }) => isSecret(state),
};

function heading(series: SeriesView): string {
  const { a, b } = namesOf(series);
  return `Draft, ${a} vs. ${b}. Seed: ${series.seed}`;
}

function introduction(series: SeriesView): string[] {
  return [heading(series), draftRules(series.content.terms)];
}

/** What a script is told, which stays as it was released. */
function news(
  { frame: { state }, events }: DraftMoment,
  tell: typeof everyBlow = everyBlow,
  more: (event: DraftEvent) => string[] = () => [],
): string[] {
  return events.flatMap((event) => {
    const match =
      event.type === 'match'
        ? [
            ...event.rounds.flatMap((round) => tell(round.events, namesOf(state))),
            ...describeOrders(state, event),
          ]
        : [];
    return [...match, ...more(event), describeDraftEvent(state, event).text];
  });
}

/** A person hears less of each fight, and more of why it went so. */
function briefNews(moment: DraftMoment): string[] {
  const { state } = moment.frame;
  return news(moment, describeRoundResult, (event) => {
    if (event.type === 'match') return describeTeamChances(state, event);
    return event.type === 'over' ? textsOf(describeRecap(state)) : [];
  });
}

export type DraftMoment = Moment<Frame<SeriesView>, DraftEvent>;

/** The command, without the numbers of an order that is still secret. */
export function publicCommand({ command, frame }: DraftMoment): string | null {
  return command && frame.state.sealed && command.startsWith(VERBS.order) ? VERBS.order : command;
}

/** The names here are promised to scripts. */
function draftJson(moment: DraftMoment): object {
  const { state: series, actions } = moment.frame;
  const { content, players, phase, turn, gold, seat } = series;
  const seed = seat === 'b' && turn ? null : series.seed;
  const named = (type: string): object => ({
    name: creatureName(series, type),
    type,
    price: listingOf(series, type).price,
  });
  const eventJson = (event: DraftEvent): object =>
    event.type === 'match'
      ? {
          ...event,
          rounds: event.rounds.flatMap(({ events }) => events.filter(({ type }) => type === 'result')),
          review: reviewOrders(fightersOf(series, event.lineups)),
        }
      : event;
  return {
    ...{ seed, edition: content.edition, players, seat, phase, turn, gold, score: scoreOf(series) },
    market: series.market.map((type) => ({
      ...named(type),
      beats: countersOf(series, turn ?? 'a', type, 'beats'),
      fears: countersOf(series, turn ?? 'a', type, 'fears'),
    })),
    teams: both((team) => series.teams[team].map(named)),
    winner: winnerOf(series) ?? null,
    orders: phase === 'order' && turn && !awaitedIn(series) ? ordersJson(series, turn) : undefined,
    recap: phase === 'over' ? recapJson(series) : undefined,
    actions,
    events: moment.events.map(eventJson),
    command: publicCommand(moment),
  };
}
