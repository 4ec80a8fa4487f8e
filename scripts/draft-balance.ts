// How the draft's players fare against each other: npm run draft-balance -- [SERIES] [SEED]
import { computerMove, computerViewOf, prudent } from '../source/analysis/draft/computer';
import { estimateFrom } from '../source/analysis/odds/odds';
import { affordable, commandChoosing } from '../source/arena/draft/choices';
import type { DraftEvent } from '../source/arena/draft/rules';
import {
  COMPUTER_LEVELS,
  type ComputerLevel,
  listingOf,
  type Series,
  winnerOf,
} from '../source/arena/draft/series';
import { both, type Both, rivalOf, type Team } from '../source/arena/species';
import { BESTIARY, DRAFT_TERMS } from '../source/content/bestiary/index';
import { at, best, countEach, sum, times } from '../source/core/lists';
import { draft } from '../source/games/draft/game';
import { percent } from '../source/text/words';

const [count = '200', seed = 'balance'] = process.argv.slice(2);
/** Both buy the dearest, one of them only as long as it can still fill its team. They keep the dearest, and shuffle. */
const SPENDERS = { dearest: affordable, 'dearest, prudent': prudent };
type Who = ComputerLevel | keyof typeof SPENDERS;
let slowestMs = 0;

function spend(series: Series, team: Team, who: keyof typeof SPENDERS): string {
  const price = (type: string): number => listingOf(series, type).price;
  if (series.phase === 'pick') return commandChoosing(series, [best(SPENDERS[who](series, team), price)]);
  if (series.phase === 'order') {
    const players = both(() => ({ kind: 'normal' as const, name: '' }));
    return computerMove(computerViewOf({ ...series, players })!);
  }
  const dearestFirst = series.teams[team].toSorted((one, other) => price(other) - price(one));
  return commandChoosing(series, dearestFirst.slice(0, DRAFT_TERMS.kept));
}

function play(who: Both<Who>, seed: string) {
  const players = both((team) => ({
    kind: COMPUTER_LEVELS.find((each) => each === who[team]) ?? ('human' as const),
    name: team,
  }));
  let { frame } = draft.start({ seed, players });
  const { opener } = frame.state;
  const events: DraftEvent[] = [];
  while (frame.state.turn) {
    const { turn } = frame.state;
    const started = performance.now();
    const move = draft.ownMove?.(frame) ?? spend(frame.state, turn, who[turn] as keyof typeof SPENDERS);
    slowestMs = Math.max(slowestMs, performance.now() - started);
    const moment = draft.play(frame, move);
    events.push(...moment.events);
    frame = moment.frame;
  }
  return {
    opener,
    events,
    matches: events.filter((event) => event.type === 'match'),
    winner: winnerOf(frame.state),
  };
}

function report<Item>(label: string, items: readonly Item[], holds: (item: Item) => boolean): void {
  const held = items.filter(holds).length;
  const { a: share, margin } = estimateFrom({ a: held, b: items.length - held, draw: 0 });
  console.log(`${label}: ${percent(share, 1)} ± ${(100 * margin).toFixed(1)} of ${items.length}`);
}

const PAIRS: [Who, Who][] = [
  ['hard', 'easy'],
  ['hard', 'dearest'],
  ['hard', 'dearest, prudent'],
  ['hard', 'normal'],
  ['normal', 'easy'],
];
for (const [one, other] of PAIRS) {
  const wins = times(Number(count), (index) => {
    const side = index % 2 === 0 ? 'a' : 'b';
    const players = both((team) => (team === side ? one : other));
    return play(players, `${seed}-${index}`).winner === side;
  });
  report(`${one} beats ${other}`, wins, Boolean);
}

const games = times(Number(count), (index) => play({ a: 'hard', b: 'hard' }, `${seed}-${index}`));
const [events, matches] = [games.flatMap((game) => game.events), games.flatMap((game) => game.matches)];
console.log('Between two hards:');
report('A wins', games, ({ winner }) => winner === 'a');
report('The first buyer wins', games, ({ winner, opener }) => winner === opener);
const decided = games.filter((game) => at(game.matches, 0).winner !== 'draw');
report(
  'The loser of the first match wins',
  decided,
  (game) => game.winner === rivalOf(at(game.matches, 0).winner as Team),
);
report(
  'A team is short',
  matches.flatMap(({ lineups }) => [lineups.a, lineups.b]),
  (team) => team.length < DRAFT_TERMS.teamSize,
);
const exchanges = sum(
  matches.flatMap(({ rounds }) => rounds),
  (round) => round.events.length - 2,
);
console.log(
  `A series has ${(matches.length / games.length).toFixed(1)} matches and ${Math.round(exchanges / games.length)} exchanges.`,
);

const bought = countEach(events.flatMap((event) => (event.type === 'bought' ? event.creature : [])));
const shareIn = (wins: typeof matches, type: string): string => {
  const teams = wins.flatMap(({ winner, lineups }) => (winner === 'draw' ? [] : [lineups[winner]]));
  return percent(teams.filter((team) => team.includes(type)).length / teams.length);
};
const finals = games.map((game) => at(game.matches, game.matches.length - 1));
console.table(
  Object.fromEntries(
    Object.keys(BESTIARY.listings).map((id) => [
      id,
      {
        bought: bought.get(id) ?? 0,
        'in winning teams': shareIn(matches, id),
        'in the last of a series': shareIn(finals, id),
      },
    ]),
  ),
);
console.log(`The slowest move took ${Math.round(slowestMs)} ms.`);
