import { expect, test } from '@jest/globals';
import { playThrough } from '../../source/arena/tournament';
import { round as storedRound } from '../../source/games/tournament/schemas';
import { describeRoundResult } from '../../source/text/arena/rounds';
import { describeCourse } from '../../source/text/arena/summary';
import { chanceBar } from '../../source/ui/graphics/gauges';
import { lineWidth } from '../../source/ui/graphics/line';
import { playAll, teams } from '../support/arena';

const { rounds } = playAll(teams('6x blue-men', '3x vampire,3x medusa,6x harry,3x blue-men'), 'events');

test("a duel opens with each fighter's type and gauge", () => {
  for (const { events } of rounds) {
    const { type, before } = events.at(-1).a;
    expect(events[0].fighters.a).toMatchObject({ type, gauge: { strength: before, full: 12 } });
  }
});

test('a blow carries the dice and the armor that make its damage, unless it was never dealt', () => {
  const blows = rounds.flatMap(({ events }) => events.flatMap((event) => Object.values(event.blows ?? {})));
  for (const { kind, rolls } of blows) expect(rolls === undefined).toBe(['charmed', 'lost'].includes(kind));
  for (const { damage, rolls } of blows.filter(({ kind }) => kind === 'hit'))
    expect(damage).toBe(Math.max(0, rolls.attack - rolls.defense - rolls.armor));
});

test('an exchange tells when a Mob that still stands has lost dice', () => {
  const diceAt = (strength: number) => Math.ceil(strength / 4);
  let told = 0;
  for (const { events } of rounds) {
    let before = diceAt(events[0].fighters.a.gauge.strength);
    for (const { after, lostDice } of events.filter(({ type }) => type === 'exchange')) {
      const left = diceAt(after.a.strength);
      const expected = left > 0 && left < before ? { team: 'a', lost: before - left, left } : undefined;
      expect(lostDice?.find(({ team }) => team === 'a')).toEqual(expected);
      if (expected) told++;
      before = left;
    }
  }
  expect(told).toBeGreaterThan(0);
});

test('a stored round keeps all of that', () => {
  for (const { events, change } of rounds)
    expect(storedRound.parse({ events, change }).events).toEqual(events);
});

test('fighters of one name are told apart by their teams, which the odds bar names too', () => {
  const names = { a: 'Owls', b: 'Larks' };
  const { rounds } = playThrough({ teams: teams('blue men', 'blue men') }, '1');
  const duel = /Blue Men No\.1 \((Owls|Larks)\) beat Blue Men No\.1 \((?!\1)(Owls|Larks)\)/;
  const even = { a: 0.5, b: 0.5, draw: 0, exact: true } as const;
  expect(describeRoundResult(rounds[0].events, names)[0]).toMatch(duel);
  expect(describeCourse('a', rounds, [even, even], names)).toMatch(duel);
  const bar = chanceBar(even, 40, names);
  expect([bar.map(({ text }) => text).join(''), lineWidth(bar)]).toEqual([
    expect.stringMatching(/^Owls +50% .* 50% +Larks$/),
    40,
  ]);
});
