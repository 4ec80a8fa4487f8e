import { expect, test } from '@jest/globals';
import { describeRound } from '../../source/text/arena/rounds';
import { playAll, teams, withCustom } from '../support/arena';
import { seeds } from '../support/dungeon';

// Champions always win and Victims always lose; two Champions, or two Victims, always tie.
const SPECIES = withCustom('Champion,20d1,1d1,0,5,', 'Victim,1d1,1d1,0,5,', 'Midge,1d2,1d1,0,200,charm 70%');
const namesIn = (entrants) => [...entrants].map(({ name }) => name);

test('the winner goes to the back and scores 2; the loser goes on the pile and scores -1', () => {
  const { rounds, state, verdict } = playAll(
    teams('champion:One,champion:Two', 'victim:X,victim:Y,victim:Z', SPECIES),
    's',
  );
  expect(namesIn(rounds[0].state.lineups.a)).toEqual(['Two', 'One']);
  expect(namesIn(state.losers)).toEqual(['Z', 'Y', 'X']);
  expect([state.points, verdict]).toEqual([{ a: 6, b: -3 }, 'a']);
});

test("a tie scores 1 each and puts A's fighter on the pile first; in the last round it is a draw", () => {
  const { state, verdict } = playAll(teams('champion:A', 'champion:B', SPECIES), 's');
  expect([namesIn(state.losers), state.points, verdict]).toEqual([['B', 'A'], { a: 1, b: 1 }, 'draw']);
});

test('between equal teams, the one with fighters left has more points, and nobody goes missing', () => {
  for (const seed of seeds(200)) {
    const { state, verdict } = playAll(
      teams('vampire,harry,medusa,barbarian', 'harry,2x vampire,medusa'),
      seed,
    );
    const { a, b } = state.points;
    expect(verdict).toBe(a > b ? 'a' : b > a ? 'b' : 'draw');
    expect(state.losers.size + state.lineups.a.size + state.lineups.b.size).toBe(8);
  }
});

test('a round is reported with its number, teams, types, names and result', () => {
  const [{ events }] = playAll(teams('champion:Ann', 'victim:Bob', SPECIES), 's').rounds;
  expect(describeRound(events).map(({ text }) => text.trim())).toEqual([
    'Round 1: Team A Champion Ann vs. Team B Victim Bob',
    'Ann hits for 19. Bob misses. Bob falls.',
    'Ann won for Team A.',
  ]);
});

test('a duel of thousands of exchanges is reported in a bounded number of events', () => {
  const [{ events }] = playAll(teams('midge', 'midge', SPECIES), 's').rounds;
  expect(events).toHaveLength(64);
  expect(events.find(({ type }) => type === 'omitted').exchanges).toBeGreaterThan(500);
});
