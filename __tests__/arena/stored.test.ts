import { packedEvent } from '../../source/games/tournament/packing';
import { tournamentFromVersion1 } from '../../source/games/tournament/reader';
import { opening, round } from '../../source/games/tournament/schemas';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import { expect, test } from '@jest/globals';
import { playAll, teams, withCustom } from '../support/arena';

const fighters = [{ name: 'Vlad', type: 'vampire' }];
const recordWith = (...species) => ({ species, teams: { a: fighters, b: fighters }, dice: [1, 2, 3, 4] });
const [VAMPIRE] = STANDARD_SPECIES;

test("a version 1 opening is brought to today's shape, and is itself left alone", () => {
  const old = () => ({
    action: null,
    ...recordWith({ ...VAMPIRE, attack: { count: 1, sides: 12 }, defense: { count: 1, sides: 6 } }),
  });
  const given = old();
  expect(tournamentFromVersion1(given).opening).toEqual({ action: null, ...recordWith(VAMPIRE) });
  expect(given).toEqual(old());
});

test('an opening keeps sums of dice and every ability', () => {
  const record = recordWith(...withCustom('Orc,1d8+1d4-1,0,0,9,charm 5% + glare 9 + mob 2 + revive 3'));
  expect(opening.parse(JSON.parse(JSON.stringify(record)))).toEqual(record);
});

test('every kind of blow is read back from its packed form', () => {
  const five = 'vampire,medusa,blue-men,harry,barbarian';
  const rounds = ['1', '2', '3'].flatMap(
    (seed) => playAll(teams(`${five},9xmedusa`, `9xharry,${five}`), seed).rounds,
  );
  for (const { events, change } of rounds)
    expect(round.parse(JSON.parse(JSON.stringify({ events: events.map(packedEvent), change })))).toEqual({
      events,
      change,
    });
  const seen = JSON.stringify(rounds.map(({ events }) => events));
  for (const word of ['charmed', 'glare', '"lost"', 'lostDice', '"revived":["']) expect(seen).toContain(word);
});

test.each([
  { attack: { dice: [{ count: 1e9, sides: 6 }], bonus: 0 } },
  { attack: { dice: [], bonus: 1e9 } },
  { abilities: { mob: 0 } },
])('an opening with %j is refused', (change) => {
  expect(opening.safeParse(recordWith({ ...VAMPIRE, ...change })).success).toBe(false);
});
