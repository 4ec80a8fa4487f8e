import { SeededDice } from '../../core/dice';
import { at, best } from '../../core/lists';
import { both, type Both, rivalOf, type Team, TEAMS } from '../species';
import type { Verdict } from '../tournament';
import { chosenBy } from './commands';
import type { DraftEvent } from './events';
import { affordable, buying, deal, keeping, openPlaces } from './market';
import { playDraftMatch } from './match';
import { beastOf, type DraftContent, leaderOf, type Player, type Series, winnerOf } from './series';

export interface Step {
  readonly series: Series;
  readonly events: readonly DraftEvent[];
}

export function startSeries(content: DraftContent, players: Both<Player>, seed: string): Step {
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
    sealed: null,
  });
  return { series, events: [{ type: 'started', opener }] };
}

/** For one of the legal commands. */
export function reduceSeries(series: Series, command: string): Step {
  const { phase, turn } = series;
  if (!turn) throw new RangeError('The series is over');
  const chosen = chosenBy(series, command);
  if (phase === 'pick') return buy(series, turn, at(chosen, 0));
  return (phase === 'keep' ? keep : order)(series, turn, chosen);
}

function after(events: readonly DraftEvent[], step: Step): Step {
  return { series: step.series, events: [...events, ...step.events] };
}

function withNewMarket(series: Series): Series {
  const dice = new SeededDice(series.dice);
  const market = deal({ ...series, market: [] }, series.content.terms.marketSize, dice);
  return { ...series, market, dice: dice.state };
}

function buy(series: Series, team: Team, creature: string): Step {
  const { market } = series;
  const { price } = beastOf(series, creature);
  const dice = new SeededDice(series.dice);
  const bought = {
    ...buying(series, team, creature),
    market: market.toSpliced(market.indexOf(creature), 1, ...deal(series, 1, dice)),
    dice: dice.state,
  };
  return after([{ type: 'bought', team, creature, price }], toPicking(bought, rivalOf(team)));
}

/** Whoever can't buy is passed over. When neither can, the lineups are due. */
function toPicking(series: Series, next: Team): Step {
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

function order(series: Series, team: Team, lineup: readonly string[]): Step {
  const { sealed } = series;
  const ordered: DraftEvent = { type: 'ordered', team };
  if (!sealed) return { series: { ...series, sealed: lineup, turn: rivalOf(team) }, events: [ordered] };
  const match = playDraftMatch(
    series,
    both((side) => (side === team ? lineup : sealed)),
  );
  const played = { ...series, sealed: null, results: [...series.results, match.winner] };
  const winner = winnerOf(played);
  if (!winner) return after([ordered, match], toNextMatch(played, match.winner));
  return {
    series: { ...played, phase: 'over', turn: null, market: [] },
    events: [ordered, match, { type: 'over', winner }],
  };
}

/** Whoever is behind sees what the leader keeps, and then buys first. */
function toNextMatch(series: Series, winner: Verdict): Step {
  const leader = leaderOf(series);
  const next = withNewMarket({ ...series, opener: rivalOf(leader === 'draw' ? series.opener : leader) });
  if (winner === 'draw') return toKeeping(next);
  const [loser, gold] = [rivalOf(winner), series.content.terms.consolation];
  // A win costs a team its dearest fighter, so that no one purchase decides a series.
  const creature = best(series.teams[winner], (type) => beastOf(series, type).price);
  const others = series.teams[winner].filter((type) => type !== creature);
  const consoled = { ...next, gold: { ...next.gold, [loser]: next.gold[loser] + gold } };
  const events: DraftEvent[] = [
    { type: 'consoled', team: loser, gold },
    { type: 'retired', team: winner, creature, price: beastOf(series, creature).price },
  ];
  return after(events, toKeeping(keeping(consoled, winner, others)));
}

function toKeeping(series: Series): Step {
  const { opener, teams, content } = series;
  const keeper = [rivalOf(opener), opener].find((team) => teams[team].length > content.terms.kept);
  return keeper
    ? { series: { ...series, phase: 'keep', turn: keeper }, events: [] }
    : toPicking(series, opener);
}

function keep(series: Series, team: Team, creatures: readonly string[]): Step {
  return after([{ type: 'kept', team, creatures }], toKeeping(keeping(series, team, creatures)));
}
