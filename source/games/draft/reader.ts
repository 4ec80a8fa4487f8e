import * as z from 'zod/mini';
import { actionsAt } from '../../arena/draft/choices';
import { type DraftEvent, tournamentOf } from '../../arena/draft/rules';
import {
  DRAFT_PHASES,
  type DraftContent,
  listingOf,
  PLAYER_KINDS,
  type Series,
  winnerOf,
} from '../../arena/draft/series';
import { rivalOf, TEAMS } from '../../arena/species';
import { sum } from '../../core/lists';
import type { Frame } from '../../core/moment';
import { DataError, ProblemList } from '../../core/problems';
import { count, dice, exactly, fitting, parsedOnce, seed, shortText, wholeFrom } from '../../core/schemas';
import type { DraftMoment } from '../../text/draft/narrator';
import type { Reader } from '../game';
import { checkActions, isSameSet, patchReader } from '../patch-reader';
import { chance, forBoth, round, species, team, verdict } from '../tournament/schemas';

/** Every order of a team is listed, and the computer tries every way to buy from the market. */
const MOST = { team: 5, market: 9, matches: 9, creatures: 200, gold: 1000 };

const fighters = z.array(shortText).check(z.maxLength(MOST.team));

const gold = wholeFrom(0, MOST.gold);
const listing = z.object({
  species,
  price: gold,
  reason: shortText,
  chances: z.array(chance),
  isOwn: z.optional(z.boolean()),
});

const content = exactly<DraftContent>()(
  z.object({
    edition: count,
    beasts: z.array(listing).check(z.maxLength(MOST.creatures)),
    terms: z.object({
      teamSize: wholeFrom(1, MOST.team),
      marketSize: wholeFrom(1, MOST.market),
      purse: gold,
      kept: wholeFrom(1, MOST.team),
      consolation: gold,
      winsNeeded: wholeFrom(1, MOST.matches),
      mostMatches: wholeFrom(1, MOST.matches),
    }),
  }),
);

/** A side must always find a creature that it can pay for, or it would come to a match with none. */
function checkContent({ beasts, terms }: DraftContent, problems: ProblemList): void {
  const needed = terms.marketSize + 2 * terms.teamSize;
  problems.requireDistinct(
    beasts.map(({ species }) => species.id),
    ['beasts'],
  );
  problems.require(
    beasts.length >= needed,
    ['beasts'],
    `must be at least ${needed}, for the market and both teams`,
  );
  beasts.forEach(({ price }, index) =>
    problems.require(price <= terms.purse, ['beasts', index, 'price'], 'is more than the purse'),
  );
}

const state = z.object({
  seed,
  content: parsedOnce(fitting(content, checkContent)),
  players: forBoth(z.object({ kind: z.enum(PLAYER_KINDS), name: shortText })),
  phase: z.enum(DRAFT_PHASES),
  turn: z.nullable(team),
  opener: team,
  market: z.array(shortText).check(z.maxLength(MOST.market)),
  gold: forBoth(count),
  teams: forBoth(fighters),
  results: z.array(verdict),
  lineups: z._default(z.array(forBoth(fighters.check(z.minLength(1)))), []),
  sealed: z.nullable(fighters),
  dice,
});

const event = exactly<DraftEvent>()(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('started'), opener: team }),
    z.object({ type: z.literal('bought'), team, creature: shortText, price: count }),
    z.object({ type: z.literal('short'), team, fighters: count }),
    z.object({ type: z.literal('ordered'), team }),
    z.object({
      type: z.literal('match'),
      number: count,
      lineups: forBoth(fighters),
      rounds: z.array(round).check(z.minLength(1)),
      winner: verdict,
      score: forBoth(count),
    }),
    z.object({ type: z.literal('consoled'), team, gold: count }),
    z.object({ type: z.literal('retired'), team, creature: shortText, price: count }),
    z.object({ type: z.literal('kept'), team, creatures: fighters }),
    z.object({ type: z.literal('over'), winner: verdict }),
  ]),
);

function checkSeries(series: Series, problems: ProblemList): void {
  const { content, phase, turn, market, teams, sealed, results } = series;
  const { terms } = content;
  const known = typesIn(content);
  problems.requireAllKnown('creature', known, market, ['market']);
  for (const side of TEAMS) problems.requireAllKnown('creature', known, teams[side], ['teams', side]);
  series.lineups.forEach(({ a, b }, index) =>
    problems.requireAllKnown('creature', known, [...a, ...b], ['lineups', index]),
  );
  problems.require(series.lineups.length <= results.length, ['lineups'], 'are more than the matches played');
  problems.requireDistinct([...market, ...teams.a, ...teams.b], ['market']);
  if (problems.found.length > 0) return;
  for (const side of TEAMS) {
    const wealth = series.gold[side] + sum(teams[side], (type) => listingOf(series, type).price);
    problems.require(wealth >= terms.purse, ['gold', side], 'is less than the purse leaves');
    problems.require(teams[side].length <= terms.teamSize, ['teams', side], 'has too many fighters');
    problems.require(phase !== 'order' || teams[side].length > 0, ['teams', side], 'must not be empty');
  }
  const isOver = winnerOf(series) !== undefined;
  problems.require(results.length <= terms.mostMatches, ['results'], 'are more than the series has matches');
  problems.require(isOver === (phase === 'over') && isOver === !turn, ['phase'], 'does not fit the results');
  problems.require(isOver || market.length === terms.marketSize, ['market'], 'must be full');
  problems.require(isOver || actionsAt(series).length > 0, ['turn'], 'leaves nothing to do');
  problems.require(
    !sealed || (phase === 'order' && turn && isSameSet(sealed, teams[rivalOf(turn)])),
    ['sealed'],
    'must be an order of the team that has had its turn',
  );
}

const records = patchReader(
  exactly<Frame<Series>>()(
    z.object({ state: fitting<Series>(state, checkSeries), actions: z.array(shortText) }),
  ),
  event,
  {},
);

export const draftReader: Reader<Frame<Series>, DraftEvent> = {
  read(data, version, previous, setup) {
    const entry = records.read(data, version, previous, setup);
    const { events, frame } = entry.moment;
    const problems = new ProblemList();
    const known = typesIn(frame.state.content);
    // Each match is reviewed when it is told, which takes work, so none may come twice.
    let played = previous?.moment.frame.state.results.length ?? frame.state.results.length - 1;
    problems.require(frame.state.results.length >= played, ['state', 'results'], 'has lost a match');
    events.forEach((each, index) => {
      problems.requireAllKnown('creature', known, creaturesIn(each), ['events', index]);
      if (each.type !== 'match') return;
      const isNext = each.number === ++played && played === frame.state.results.length;
      problems.require(isNext, ['events', index, 'number'], 'is not that of the next match');
    });
    if (problems.found.length > 0) throw new DataError(problems.found);
    for (const each of events) if (each.type === 'match') tournamentOf(frame.state, each);
    checkActions(frame.actions, actionsAt(frame.state));
    return { ...entry, moment: withLineups(entry.moment, previous?.moment.frame.state) };
  },
};

/** An earlier release kept a match's lineups in its event alone, and not in the series. */
function withLineups(moment: DraftMoment, before: Series | undefined): DraftMoment {
  const { events, frame } = moment;
  if (frame.state.lineups.length > 0) return moment;
  const played = events.flatMap((each) => (each.type === 'match' ? [each.lineups] : []));
  const state = { ...frame.state, lineups: [...(before?.lineups ?? []), ...played] };
  return { ...moment, frame: { ...frame, state } };
}

function typesIn({ beasts }: DraftContent): Set<string> {
  return new Set(beasts.map(({ species }) => species.id));
}

function creaturesIn(event: DraftEvent): readonly string[] {
  if (event.type === 'match') return [...event.lineups.a, ...event.lineups.b];
  return 'creature' in event ? [event.creature] : 'creatures' in event ? event.creatures : [];
}
