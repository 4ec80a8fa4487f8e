import { SeededDice } from '../../core/dice';
import { at, best } from '../../core/lists';
import { type Both, both, rivalOf, type Team, TEAMS, type Teams } from '../species';
import {
  continued,
  playThrough,
  resultOf,
  type Round,
  startTournament,
  type Tournament,
  type Verdict,
} from '../tournament';
import { affordable, buying, chosenBy, deal, keeping, openPlaces } from './choices';
import {
  type DraftContent,
  type DraftTable,
  leaderOf,
  listingOf,
  namesOf,
  type Player,
  scoreOf,
  type Series,
  winnerOf,
} from './series';

export interface MatchEvent {
  readonly type: 'match';
  readonly number: number;
  readonly lineups: Both<readonly string[]>;
  readonly rounds: readonly Omit<Round, 'state'>[];
  readonly winner: Verdict;
  readonly score: Both<number>;
}

export type DraftEvent =
  | { readonly type: 'started'; readonly opener: Team }
  | { readonly type: 'bought'; readonly team: Team; readonly creature: string; readonly price: number }
  | { readonly type: 'short'; readonly team: Team; readonly fighters: number }
  | { readonly type: 'ordered'; readonly team: Team }
  | MatchEvent
  | { readonly type: 'consoled'; readonly team: Team; readonly gold: number }
  | { readonly type: 'retired'; readonly team: Team; readonly creature: string; readonly price: number }
  | { readonly type: 'kept'; readonly team: Team; readonly creatures: readonly string[] }
  | { readonly type: 'over'; readonly winner: Verdict };

export interface SeriesStep {
  readonly series: Series;
  readonly events: readonly DraftEvent[];
}

export function startSeries(content: DraftContent, players: Both<Player>, seed: string): SeriesStep {
  const dice = SeededDice.from(seed);
  const opener = dice.pick(TEAMS);
  const series = withNewMarket({
    seed,
    content,
    players,
    opener,
    turn: opener,
    phase: 'pick',
    dice: dice.state,
    market: [],
    teams: both(() => []),
    gold: both(() => content.terms.purse),
    results: [],
    lineups: [],
    sealed: null,
  });
  return { series, events: [{ type: 'started', opener }] };
}

/** `command` must be one of the legal ones. */
export function reduceSeries(series: Series, command: string): SeriesStep {
  const { phase, turn } = series;
  if (!turn) throw new RangeError('The series is over');
  const chosen = chosenBy(series, command);
  if (phase === 'pick') return buy(series, turn, at(chosen, 0));
  return (phase === 'keep' ? keep : order)(series, turn, chosen);
}

function after(events: readonly DraftEvent[], step: SeriesStep): SeriesStep {
  return { series: step.series, events: [...events, ...step.events] };
}

/** Up to half of it is dealt from the players' own creatures first, so that they are sure to be seen. */
function withNewMarket(series: Series): Series {
  const { content } = series;
  const { marketSize } = content.terms;
  const dice = new SeededDice(series.dice);
  const beasts = content.beasts.filter(({ isOwn }) => isOwn);
  const own = deal({ ...series, content: { ...content, beasts }, market: [] }, marketSize >> 1, dice);
  const market = [...own, ...deal({ ...series, market: own }, marketSize - own.length, dice)];
  return { ...series, market, dice: dice.state };
}

function buy(series: Series, team: Team, creature: string): SeriesStep {
  const { market } = series;
  const { price } = listingOf(series, creature);
  const dice = new SeededDice(series.dice);
  const bought = {
    ...buying(series, team, creature),
    market: market.toSpliced(market.indexOf(creature), 1, ...deal(series, 1, dice)),
    dice: dice.state,
  };
  return after([{ type: 'bought', team, creature, price }], toPicking(bought, rivalOf(team)));
}

/** Whoever can't buy is passed over. When neither can, the lineups are due. */
function toPicking(series: Series, next: Team): SeriesStep {
  const buyer = [next, rivalOf(next)].find((team) => affordable(series, team).length > 0);
  if (buyer) return { series: { ...series, phase: 'pick', turn: buyer }, events: [] };
  // A person orders before the computer, whose secret is then never in a file that the person could read.
  const turn = TEAMS.find((team) => series.players[team].kind === 'human') ?? 'a';
  const short = TEAMS.filter((team) => openPlaces(series, team) > 0);
  return {
    series: { ...series, phase: 'order', turn },
    events: short.map((team) => ({ type: 'short', team, fighters: series.teams[team].length })),
  };
}

function order(series: Series, team: Team, lineup: readonly string[]): SeriesStep {
  const { sealed } = series;
  const ordered: DraftEvent = { type: 'ordered', team };
  if (!sealed) return { series: { ...series, sealed: lineup, turn: rivalOf(team) }, events: [ordered] };
  const match = playDraftMatch(
    series,
    both((side) => (side === team ? lineup : sealed)),
  );
  const played = {
    ...series,
    sealed: null,
    results: [...series.results, match.winner],
    lineups: [...series.lineups, match.lineups],
  };
  const winner = winnerOf(played);
  if (!winner) return after([ordered, match], toNextMatch(played, match.winner));
  return {
    series: { ...played, phase: 'over', turn: null, market: [] },
    events: [ordered, match, { type: 'over', winner }],
  };
}

/** Whoever is behind sees what the leader keeps, and then buys first. */
function toNextMatch(series: Series, winner: Verdict): SeriesStep {
  const leader = leaderOf(series);
  const next = withNewMarket({ ...series, opener: rivalOf(leader === 'draw' ? series.opener : leader) });
  if (winner === 'draw') return toKeeping(next);
  const [loser, gold] = [rivalOf(winner), series.content.terms.consolation];
  // A win costs a team its dearest fighter, so that no one purchase decides a series.
  const creature = best(series.teams[winner], (type) => listingOf(series, type).price);
  const others = series.teams[winner].filter((type) => type !== creature);
  const consoled = { ...next, gold: { ...next.gold, [loser]: next.gold[loser] + gold } };
  const events: DraftEvent[] = [
    { type: 'consoled', team: loser, gold },
    { type: 'retired', team: winner, creature, price: listingOf(series, creature).price },
  ];
  return after(events, toKeeping(keeping(consoled, winner, others)));
}

function toKeeping(series: Series): SeriesStep {
  const { opener, teams, content } = series;
  const keeper = [rivalOf(opener), opener].find((team) => teams[team].length > content.terms.kept);
  return keeper
    ? { series: { ...series, phase: 'keep', turn: keeper }, events: [] }
    : toPicking(series, opener);
}

function keep(series: Series, team: Team, creatures: readonly string[]): SeriesStep {
  return after([{ type: 'kept', team, creatures }], toKeeping(keeping(series, team, creatures)));
}

/** There is one of each creature, so a fighter needs no other name than its type's. */
export function fightersOf(table: DraftTable, lineups: Both<readonly string[]>): Teams {
  return both((team) =>
    lineups[team].map((type) => {
      const { species } = listingOf(table, type);
      return { name: species.name, species };
    }),
  );
}

/** Each match has dice of its own, which no choice can have used up or shown. */
function seedOf({ seed }: Series, number: number): string {
  return `${seed}/${number}`;
}

function playDraftMatch(series: Series, lineups: MatchEvent['lineups']): MatchEvent {
  const number = series.results.length + 1;
  const tournament = playThrough({ teams: fightersOf(series, lineups) }, seedOf(series, number));
  const { winner } = resultOf(tournament);
  const rounds = tournament.rounds.map(({ events, change }) => ({ events, change }));
  const score = scoreOf({ results: [...series.results, winner] });
  return { type: 'match', number, lineups, rounds, winner, score };
}

/** A match as it was played, without fighting it again. */
export function tournamentOf(series: Series, match: MatchEvent): Tournament {
  const [teams, seed] = [fightersOf(series, match.lineups), seedOf(series, match.number)];
  const start = startTournament(teams, seed);
  return continued({ seed, teams, names: namesOf(series), start, rounds: [] }, match.rounds);
}
