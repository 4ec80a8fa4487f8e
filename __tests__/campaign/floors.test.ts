import { expect, test } from '@jest/globals';
import { planFloor } from '../../source/campaign/map/floor-plan';
import { hasMoreToFind } from '../../source/campaign/map/fog';
import { placesOf } from '../../source/campaign/map/places';
import { DESCENT } from '../../source/content/descent/index';
import { findTiles, neighbours, samePoint, tileAt } from '../../source/dungeon/level';
import { findRoute } from '../../source/dungeon/route';
import { dungeonNamed } from '../../source/games/index';
import { commandsIn, descent, play, seeds, who } from '../support/dungeon';

/** A party that no monster can stop, with all of the first floor in sight. */
function giants(seed = 'tour') {
  const { state } = play(descent(seed), 'begin');
  const levels = state.levels.map((level) => ({ ...level, fog: { ...level.fog, seen: level.tiles } }));
  return { ...state, levels, party: state.party.map((member) => member.grown(5000, 500)) };
}

function goTo(state, tile: string) {
  return play(state, `go ${placesOf(state).findIndex((place) => place.tile === tile) + 1}`).state;
}

test('on 10,000 floors, everything can be reached without a fight or a trap on the way, and fled from', () => {
  const faults = seeds(2000).flatMap((seed) =>
    [0, 1, 2, 3, 4].filter((depth) => {
      const {
        level: { tiles },
        entrance,
      } = planFloor(DESCENT, seed, depth);
      const contents = [...tiles.join('').replace(/[#.]/g, '')].sort().join('');
      const places = [...'MEBC$RT'].flatMap((tile) => findTiles(tiles, tile));
      const isSafe = (place) =>
        findRoute(tiles, entrance, (point) => samePoint(point, place))
          ?.slice(0, -1)
          .every((point) => tileAt(tiles, point) !== 'R');
      const hasExit = (place) => neighbours(place).some((side) => tileAt(tiles, side) === '.');
      return contents !== '$BCEMMMRSTTTT' || !places.every((place) => isSafe(place) && hasExit(place));
    }),
  );
  expect(faults).toEqual([]);
});

test.each(['ember', '007', '2027-01-31'])('the floors of the seed %s stay as they are', (seed) => {
  const floors = [0, 1, 2, 3, 4].map((depth) => planFloor(DESCENT, seed, depth));
  const pictures = floors.map(({ level, lairs, entrance }) => [
    ...level.tiles,
    `from ${entrance.x},${entrance.y}`,
    ...lairs.map(({ x, y, group }) => `${x},${y} ${group.join(' ')}`),
  ]);
  expect(pictures.flat().join('\n')).toMatchSnapshot();
});

test('one seed gives the same next floor however the last was played', () => {
  const hurried = goTo(play(goTo(giants(), 'B'), 'auto', 'take 1').state, 'S');
  let thorough = giants();
  while (thorough.depth === 0) thorough = play(thorough, commandsIn(thorough)[0]).state;
  expect(thorough.fightsWon).toBeGreaterThan(hurried.fightsWon);
  expect([thorough.levels[1], thorough.position]).toEqual([hurried.levels[1], hurried.position]);
});

test('fog hides all but the first room', () => {
  const { levels } = play(descent('tour'), 'begin').state;
  expect(levels[0].fog.seen.join('')).toMatch(/^[ #.]+$/);
});

test.each(['ravquin-8397', ...seeds(8)])(
  'with the seed %s, the explore that lifts the last fog stops there',
  (seed) => {
    let { state } = play(descent(seed), 'begin');
    while (hasMoreToFind(state)) {
      ({ state } = play(state, 'explore'));
      expect(state.phase).toBe('explore');
    }
    expect(play(state, 'explore').state.phase).toBe('combat');
  },
);

test('the party is any five, in the order chosen', () => {
  const four = play(descent('x'), 'dismiss 2').state;
  expect(commandsIn(four)).not.toContain('begin');
  expect(play(four, 'recruit 1', 'begin').state.party.members.map(({ kind }) => kind)).toEqual([
    'mage',
    'rogue',
    'fighter',
    'healer',
    'bard',
  ]);
});

test('an elite and a boss each offer one of three relics; a boss cannot be fled, and seals the stairs', () => {
  expect(commandsIn(play(goTo(giants(), 'E'), 'auto').state)).toEqual([
    'take 1',
    'take 2',
    'take 3',
    'leave',
  ]);
  expect(commandsIn(goTo(giants(), 'B'))).not.toContain('flee');
  const start = giants();
  const [stairs] = findTiles(start.levels[0].tiles, 'S');
  const isAbove = tileAt(start.levels[0].tiles, { ...stairs, y: stairs.y - 1 }) === '.';
  const beside = { ...start, position: { ...stairs, y: stairs.y + (isAbove ? -1 : 1) } };
  expect(play(beside, isAbove ? 'down' : 'up').events.at(-1)).toEqual({ type: 'sealed' });
});

test('a shop sells only what can be paid for, and each thing once', () => {
  const shop = goTo(giants(), '$');
  const withTreasure = (amount) => ({ ...shop, party: shop.party.gaining(amount - shop.party.treasure) });
  expect(commandsIn(withTreasure(0))).toEqual(['leave']);
  const [first, ...rest] = shop.offers;
  const again = goTo(play(withTreasure(500), 'take 1', 'leave').state, '$');
  expect([again.relics, again.party.treasure, again.offers]).toEqual([[first.id], 500 - first.price, rest]);
});

test('a camp heals or raises the fallen, once', () => {
  const camp = goTo(giants(), 'C');
  const [lost] = camp.party.members;
  const battered = {
    ...camp,
    party: camp.party.without(lost.who).map((member) => member.withHealth(1)),
    fallen: [lost.withHealth(0)],
  };
  const rested = play(battered, 'take 1').state;
  expect(rested.party.members[0].health).toBe(1 + Math.ceil(0.4 * rested.party.members[0].maxHealth));
  expect(placesOf(rested).map(({ tile }) => tile)).not.toContain('C');
  expect(who(play(battered, 'take 3').state, lost.name).health).toBe(lost.maxHealth / 2);
});

test('choices matter: thought wins runs that plain attacks and random choices lose', () => {
  const wins = (policy) =>
    seeds(16).filter((seed) => dungeonNamed('descent').playOut({ seed }, policy).won).length;
  expect([wins('default'), wins('random')]).toEqual([0, 0]);
  expect(wins('tactical')).toBeGreaterThan(3);
});
