import { describe, expect, test } from '@jest/globals';
import art from '../../assets/art.json' with { type: 'json' };
import { computerMove, computerViewOf, lineupMix } from '../../source/analysis/draft/computer';
import { causeOfWin, reviewOrders, weighOrders } from '../../source/analysis/draft/review';
import { Calculator } from '../../source/analysis/odds/calculator';
import { actionsAt, chosenBy } from '../../source/arena/draft/choices';
import { reduceSeries, tournamentOf } from '../../source/arena/draft/rules';
import { listingOf, scoreOf, type Series, winnerOf } from '../../source/arena/draft/series';
import { both } from '../../source/arena/species';
import { playThrough } from '../../source/arena/tournament';
import { SeededDice } from '../../source/core/dice';
import { permutations, sum } from '../../source/core/lists';
import { draft } from '../../source/games/draft/game';
import { parsePlayer } from '../../source/import/values';
import { describeOrderReview } from '../../source/text/draft/review';
import { countersOf, purchaseWarning } from '../../source/text/draft/table';
import { hasSprite } from '../../source/ui/graphics/sprites';
import { adviceLines } from '../../source/ui/screens/draft/lines';
import { teams, withCustom } from '../support/arena';
import { bruteForce } from '../support/brute-force';

function series(changes: Partial<Series> = {}, a = 'human', b = 'human', seed = '1'): Series {
  const { state } = draft.start({ seed, players: { a: parsePlayer(a), b: parsePlayer(b) } }).frame;
  return { ...state, turn: 'a', opener: 'a', ...changes };
}

const MARKET = ['blue-men', 'wisp', 'slinger', 'ooze', 'hydra'];
/** A can hardly lose this. */
const ROUT = { a: ['gargoyle', 'blue-men', 'minotaur', 'cyclops'], b: ['ooze', 'barbarian', 'huntress'] };

function fight(changes: Partial<Series>) {
  const before = series({ phase: 'order', teams: ROUT, gold: { a: 0, b: 1 }, ...changes });
  const sealed = reduceSeries(before, actionsAt(before)[0]).series;
  return reduceSeries(sealed, actionsAt(sealed)[0]);
}

test('a purchase is paid for, replaced on the market, and passes the turn', () => {
  const { series: after } = reduceSeries(series({ market: MARKET }), 'buy 2');
  expect(after).toMatchObject({ turn: 'b', gold: { a: 12, b: 18 }, teams: { a: ['wisp'], b: [] } });
  expect(after.market.toSpliced(1, 1)).toEqual(MARKET.toSpliced(1, 1));
  expect(MARKET).not.toContain(after.market[1]);
});

test('only what is affordable can be bought, and whoever can afford nothing is passed over', () => {
  const poor = series({ market: MARKET, gold: { a: 3, b: 1 }, teams: { a: ['medusa'], b: ['vampire'] } });
  expect(actionsAt(poor)).toEqual(['buy 3', 'buy 4']);
  expect(reduceSeries({ ...poor, gold: { a: 9, b: 1 } }, 'buy 4').series.turn).toBe('a');
  const { series: after, events } = reduceSeries(poor, 'buy 3');
  expect([after.phase, events.at(-1)]).toEqual(['order', { type: 'short', team: 'b', fighters: 1 }]);
});

test('a purchase that leaves too little for a whole team is warned of', () => {
  const table = series({ market: MARKET, gold: { a: 15, b: 18 } });
  expect(purchaseWarning(table, 'a', 'wisp')).toBeUndefined();
  expect(purchaseWarning(table, 'a', 'blue-men')).toContain('Leaves 7 gold for 3 places');
});

test("a creature's counters are those of the rival's team and the market", () => {
  const table = series({ market: MARKET, teams: { a: ['treant'], b: ['cyclops', 'fencer'] } });
  expect(countersOf(table, 'a', 'slinger', 'beats')).toEqual(['cyclops', 'ooze']);
  expect(countersOf(table, 'a', 'slinger', 'fears')).toEqual(['fencer', 'blue-men', 'wisp', 'hydra']);
});

test('the loser gets gold, keeps last and buys first, and the winner sells its dearest', () => {
  const { series: after } = fight({});
  expect(after).toMatchObject({ phase: 'keep', turn: 'a', gold: { a: 8, b: 3 }, results: ['a'] });
  expect(after.teams.a).toEqual(['gargoyle', 'minotaur', 'cyclops']);
  const ready = reduceSeries(reduceSeries(after, 'keep 1 3').series, 'keep 2 3').series;
  expect(ready).toMatchObject({ phase: 'pick', turn: 'b', gold: { a: 15, b: 5 } });
  expect(ready.teams).toEqual({ a: ['gargoyle', 'cyclops'], b: ['barbarian', 'huntress'] });
});

test('a drawn match costs nobody anything', () => {
  const lineups = { a: ['scorpion'], b: ['salamander'] };
  const { content } = series();
  const twins = content.beasts.map((beast) => ({ ...beast, species: { ...beast.species, strength: 1 } }));
  const { series: after } = fight({
    teams: lineups,
    content: { ...content, beasts: twins },
    gold: { a: 9, b: 9 },
  });
  expect(after).toMatchObject({ results: ['draw'], teams: lineups, gold: { a: 9, b: 9 }, turn: 'b' });
});

test.each([
  [['a', 'b', 'a'], 'a'],
  [['b', 'b', 'draw', 'draw', 'draw', 'draw'], 'b'],
  [['b', 'draw', 'draw', 'draw', 'draw', 'draw'], 'draw'],
] as [Series['results'], string][])('after %j, a win for A ends the series for %s', (results, winner) => {
  expect(fight({ results }).events.at(-1)).toEqual({ type: 'over', winner });
});

test.each(['1', '2', '3', '4', '5', '6'])('random play with seed %s keeps the books and ends', (seed) => {
  const dice = SeededDice.from(`hands ${seed}`);
  let now = series({}, 'human', 'human', seed);
  while (now.turn) {
    const { series: next, events } = reduceSeries(now, dice.pick(actionsAt(now)));
    now = next;
    const out = [...now.market, ...now.teams.a, ...now.teams.b];
    expect(new Set(out).size).toBe(out.length);
    const worth = now.teams.a.reduce((total, type) => total + listingOf(now, type).price, now.gold.a);
    if (now.turn) expect([worth, now.gold.a >= 0]).toEqual([18 + 2 * scoreOf(now).b, true]);
    for (const match of events.filter((event) => event.type === 'match')) {
      const watched = tournamentOf(now, match);
      expect(watched).toEqual(playThrough(watched, watched.seed));
    }
  }
  expect(scoreOf(now)[winnerOf(now)]).toBe(3);
});

test('an order is reviewed against the one that the rival chose', () => {
  const lineups = teams('wisp,slinger', 'ooze,medusa');
  const [given, swapped] = [bruteForce(lineups), bruteForce({ ...lineups, a: lineups.a.toReversed() })];
  const { a, b } = reviewOrders(lineups);
  expect(a.bestOrder).toEqual(['slinger', 'wisp']);
  expect([a.chance, a.worstChance, a.bestChance, b.chance]).toEqual(
    [given.a, given.a, swapped.a, given.b].map((chance) => expect.closeTo(chance, 10)),
  );
  expect(describeOrderReview({ ...a, chance: 0.124, bestChance: 0.766, worstChance: 0.02 })).toBe(
    '65 points below the best, 10 above the worst',
  );
});

describe('the computer', () => {
  test('is told neither the seed, nor the dice to come, nor the sealed order', () => {
    const before = series({ phase: 'order', teams: ROUT, seed: 'a secret' }, 'human', 'hard');
    const [one, other] = ['order 1 2 3 4', 'order 4 3 2 1'].map((order) =>
      computerViewOf(reduceSeries(before, order).series),
    );
    expect(one).toEqual(other);
    expect(JSON.stringify(one)).not.toMatch(new RegExp(`a secret|${before.dice[1]}`));
  });

  test('orders after the person, whichever side it is', () => {
    const last = series({ market: MARKET, gold: { a: 2, b: 0 }, teams: { a: [], b: ['medusa'] } }, 'hard');
    expect(reduceSeries(last, 'buy 4').series).toMatchObject({ phase: 'order', turn: 'b' });
  });

  test('takes, when hard, the one counter that the rival could buy', () => {
    const market = ['barbarian', 'hydra', 'wisp', 'huntress'];
    const { content } = series();
    const terms = { ...content.terms, teamSize: 2 };
    const table = series(
      {
        market,
        content: { ...content, terms },
        gold: { a: 9, b: 9 },
        teams: { a: ['blue-men'], b: ['ooze'] },
      },
      'hard',
    );
    expect(chosenBy(table, computerMove(computerViewOf(table)))).toEqual(['wisp']);
  });

  test('mixes its lineups, when hard, where any one could be countered', () => {
    const mix = lineupMix(series({ teams: { a: ['slinger', 'unicorn'], b: ['minotaur', 'tortoise'] } }), 'a');
    const slingerFirst = mix.filter(([first]) => first === 'slinger').length / mix.length;
    expect(slingerFirst).toBeGreaterThan(0.3);
    expect(slingerFirst).toBeLessThan(0.7);
  });
});

test('every creature has a sprite, a drawing in letters, and words that fit the smallest window', () => {
  const table = series();
  const types = table.content.beasts.map(({ species }) => species.id);
  expect(types.filter((type) => adviceLines(table, 'a', type, 76).length > 4)).toEqual([]);
  expect(types.filter((type) => !hasSprite('creatures', type) || !(type in art))).toEqual([]);
});

describe('the review', () => {
  const lineups = teams('wisp,slinger,mantis', 'ooze,medusa');
  const grid = permutations(lineups.a).map((a) =>
    permutations(lineups.b).map((b) => new Calculator({ a, b }).odds({ a, b }, '')),
  );
  const mean = (cells, side) => sum(cells, (cell) => cell[side]) / cells.length;
  const near = (chance) => expect.closeTo(chance, 10);

  test("gives each team's mean chance over all orders of both sides", () => {
    expect(reviewOrders(lineups)).toMatchObject(
      both((side) => ({ teamChance: near(mean(grid.flat(), side)) })),
    );
  });

  test('weighs each order against all that the rival could choose', () => {
    expect(weighOrders({ teams: lineups, team: 'a' })).toMatchObject(
      grid.map((row) => ({
        meanChance: near(mean(row, 'a')),
        worst: { chance: near(Math.min(...row.map(({ a }) => a))) },
        best: { chance: near(Math.max(...row.map(({ a }) => a))) },
        asGiven: { rival: ['ooze', 'medusa'], chance: near(row[0].a) },
      })),
    );
  });

  test.each([
    [0.7, 0.75, 'team'],
    [0.3, 0.7, 'order'],
    [0.55, 0.8, 'order'],
    [0.8, 0.52, 'even'],
    [0.17, 0.49, 'order'],
    [0.7, 0.3, 'upset'],
  ])('puts a win from a team of %d and a chance of %d down to: %s', (teamChance, chance, cause) => {
    const side = { bestChance: 1, worstChance: 0, bestOrder: [], exact: true };
    const review = {
      a: { ...side, teamChance: 1 - teamChance, chance: 1 - chance },
      b: { ...side, teamChance, chance },
    };
    expect(causeOfWin(review, 'b')).toBe(cause);
  });

  test('weighs no order of creatures that are beyond the solver', () => {
    const sides = teams('fury', 'wisp', withCustom('Fury,1d6,1d6,0,9,rage 1'));
    expect(weighOrders({ teams: sides, team: 'a' })).toBeNull();
  });
});
