import { reviewOrders } from '../../analysis/draft/review';
import { VERBS } from '../../arena/draft/commands';
import type { DraftEvent } from '../../arena/draft/events';
import { fightersOf } from '../../arena/draft/match';
import { beastOf, scoreOf, type Series, winnerOf } from '../../arena/draft/series';
import { both } from '../../arena/species';
import type { Frame, Moment } from '../../core/moment';
import { countersOf, nameOf } from './table';

export type DraftMoment = Moment<Frame<Series>, DraftEvent>;

/** The command, without the numbers of an order that is still secret. */
export function publicCommand({ command, frame }: DraftMoment): string | null {
  return command && frame.state.sealed && command.startsWith(VERBS.order) ? VERBS.order : command;
}

/** The names here are promised to scripts. */
export function draftJson(moment: DraftMoment): object {
  const { state: series, actions } = moment.frame;
  const { seed, content, players, phase, turn, gold } = series;
  const named = (type: string): object => ({
    name: nameOf(series, type),
    type,
    price: beastOf(series, type).price,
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
    ...{ seed, edition: content.edition, players, phase, turn, gold, score: scoreOf(series) },
    market: series.market.map((type) => ({
      ...named(type),
      beats: countersOf(series, turn ?? 'a', type, 'beats'),
      fears: countersOf(series, turn ?? 'a', type, 'fears'),
    })),
    teams: both((team) => series.teams[team].map(named)),
    winner: winnerOf(series) ?? null,
    actions,
    events: moment.events.map(eventJson),
    command: publicCommand(moment),
  };
}
