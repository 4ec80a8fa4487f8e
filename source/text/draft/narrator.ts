import { reviewOrders } from '../../analysis/draft/review';
import { commandFor, VERBS } from '../../arena/draft/commands';
import type { DraftEvent, MatchEvent } from '../../arena/draft/events';
import { fightersOf } from '../../arena/draft/match';
import { beastOf, namesOf, type Series } from '../../arena/draft/series';
import { TEAMS } from '../../arena/species';
import { at } from '../../core/lists';
import type { Frame } from '../../core/moment';
import { describeOutcome, everyBlow } from '../arena/rounds';
import type { Narrator } from '../narrator';
import { percent } from '../words';
import { describeEvent, describeReview, pointsBetween } from './events';
import { draftJson, type DraftMoment, publicCommand } from './json';
import { answer, SHORT } from './requests';
import { briefQuestion, isSecret, question } from './situation';
import { DRAFT_IDEA, draftRules, nameOf, namesIn } from './table';

export const draftNarrator: Narrator<Frame<Series>, DraftEvent> = {
  idea: DRAFT_IDEA,
  json: draftJson,
  log: ({ frame, events }) => events.map((event) => describeEvent(frame.state, event)),
  opening: (moment) => [
    ...introduction(moment.frame.state),
    ...news(moment),
    ...question(moment.frame.state),
  ],
  turn: (moment) => ['', ...news(moment), ...question(moment.frame.state)],
  replay: (moment, isFirst, isLast) => [
    isFirst ? `Replay of a ${heading(moment.frame.state)}` : `> ${publicCommand(moment)}`,
    ...news(moment),
    ...(isLast && moment.frame.state.turn ? ['The series is unfinished.'] : []),
  ],
  answer,
  brief: {
    opening: (moment) => [
      ...(moment.command === null ? introduction(moment.frame.state) : [heading(moment.frame.state)]),
      ...news(moment, describeOutcome),
      ...briefQuestion(moment.frame),
    ],
    turn: (moment) => [...news(moment, describeOutcome), ...briefQuestion(moment.frame)],
    answer,
  },
  shorthand({ state: { phase } }, line) {
    if (SHORT.has(line)) return SHORT.get(line);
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
    if (state.phase === 'keep')
      return `keep ${state.content.terms.kept} of your fighters, as in "${actions[0]}"`;
    const type = state.market[Number(/^(?:buy )?(\d+)$/.exec(line)?.[1]) - 1];
    if (!state.turn || !type) return undefined;
    const [{ price }, gold] = [beastOf(state, type), state.gold[state.turn]];
    return price > gold ? `${nameOf(state, type)} costs ${price}, and you have ${gold} gold` : undefined;
  },
  isSecret: ({ state }) => isSecret(state),
};

function heading(series: Series): string {
  const { a, b } = namesOf(series);
  return `Draft, ${a} vs. ${b}. Seed: ${series.seed}`;
}

function introduction(series: Series): string[] {
  return [heading(series), draftRules(series.content.terms)];
}

function news({ frame: { state }, events }: DraftMoment, tell: typeof everyBlow = everyBlow): string[] {
  return events.flatMap((event) => {
    const { text } = describeEvent(state, event);
    if (event.type !== 'match') return text;
    const rounds = event.rounds.flatMap((round) => tell(round.events, namesOf(state)));
    return [...rounds, ...review(state, event), text];
  });
}

function review(series: Series, { lineups }: MatchEvent): string[] {
  const [names, reviews] = [namesOf(series), reviewOrders(fightersOf(series, lineups))];
  return TEAMS.flatMap((team) => {
    const { chance, bestChance, bestOrder } = reviews[team];
    const played = `${names[team]} sent in ${namesIn(series, lineups[team])}, with a chance of ${percent(chance)}: ${describeReview(reviews[team])}.`;
    if (pointsBetween(bestChance, chance) === 0) return played;
    return [played, `  The best order was ${namesIn(series, bestOrder)}, with ${percent(bestChance)}.`];
  });
}
