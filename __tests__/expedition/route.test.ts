import { expect, test } from '@jest/globals';
import { planByNumbers } from '../../source/analysis/bots/walks';
import { forecastOf } from '../../source/campaign/fight/forecast';
import { spawnGroup } from '../../source/campaign/fight/spawning';
import { lastStandHealth } from '../../source/campaign/fight/turns';
import { planFloor } from '../../source/campaign/map/floor-plan';
import { placesOf } from '../../source/campaign/map/places';
import {
  isInReach,
  RoomMap,
  roomsOf,
  shutBy,
  waysOn,
  wayThrough,
  wayTo,
} from '../../source/campaign/map/route';
import { routeShapes } from '../../source/campaign/map/shapes';
import { lookUp } from '../../source/campaign/model/content';
import { lackFor, optionsOf } from '../../source/campaign/rewards/goods';
import { campaignFight, campaignFrame, startCampaign } from '../../source/campaign/rules';
import { EXPEDITION } from '../../source/content/expedition/edition-3';
import { SeededDice } from '../../source/core/dice';
import { indexOf } from '../../source/dungeon/actions';
import { Change } from '../../source/dungeon/change';
import { Combat } from '../../source/dungeon/combat';
import { Party } from '../../source/dungeon/combatant';
import { findTiles, knownTiles, samePoint, tileAt, withTile } from '../../source/dungeon/level';
import { isOver, monstersOf } from '../../source/dungeon/state';
import { dungeonNamed } from '../../source/games/index';
import { play, seeds } from '../support/dungeon';

/** The party stands at X. Every fight is a lone rat that can't win. */
function standingIn(rows: string[], torches: number) {
  const [position] = findTiles(rows, 'X');
  const tiles = withTile(rows, position, '.');
  const lairs = ['M', 'B']
    .flatMap((tile) => findTiles(tiles, tile))
    .map((point) => ({ ...point, group: ['rat'] }));
  const start = play(startCampaign(EXPEDITION, 'route'), 'begin').state;
  return {
    ...start,
    levels: [{ tiles, fog: { seen: tiles, rooms: [] } }],
    position,
    torches,
    lairs,
    sites: [],
  };
}

// prettier-ignore
const FORK = [
  '#########',
  '#X.M.C.B#',
  '#.#####.#',
  '#T.T.$.M#',
  '#########',
];
const tilesOf = (rooms) => rooms.map(({ tile }) => tile).join('');
const commandsIn = (state) => campaignFrame(state).actions;

test('a fight bars what lies behind it, and the way to the boss ends at the first stop', () => {
  const state = standingIn(FORK, 5);
  expect(tilesOf(placesOf(state))).toBe('MTB');
  const way = wayTo(state, { x: 7, y: 1 });
  expect([way.torches, tilesOf(way.through)]).toEqual([3, 'MC']);
  expect(play(state, 'go 3').state).toMatchObject({ phase: 'combat', position: { x: 3, y: 1 }, torches: 4 });
});

test('each door costs a torch, on the way back too, and shuts what it said it would', () => {
  const state = standingIn(FORK, 5);
  expect(tilesOf(shutBy(state, wayThrough(state, 'right')))).toBe('TT$M');
  const back = play(state, 'down', 'up').state;
  expect([back.torches, commandsIn(back)]).toEqual([3, ['explore', 'right', 'go 1', 'go 2']]);
});

test('without torches the shortest way to the boss is still open, and no other', () => {
  const state = standingIn(FORK, 0);
  expect(tilesOf(roomsOf(state).filter((room) => isInReach(state, room)))).toBe('.MCB');
  expect(play(state, 'right').state).toMatchObject({ phase: 'combat', torches: 0 });
});

test('a bargain can take only the torches that the boss leaves over', () => {
  const offer = EXPEDITION.scenes.flatMap(optionsOf).find(({ name }) => name === 'Feed it a torch');
  expect([3, 5].map((torches) => lackFor(standingIn(FORK, torches), offer))).toEqual(['torches', undefined]);
});

test('a party that flees is back in the room that it came from', () => {
  let { state } = play(standingIn(FORK, 5), 'right');
  while (state.fight) state = play(state, 'flee').state;
  expect(state).toMatchObject({ phase: 'explore', position: { x: 1, y: 1 }, torches: 4 });
});

test('on every floor each room can be visited, some are unseen, and the shapes differ', () => {
  const shapes = new Set<string>();
  for (const seed of seeds(30))
    for (const depth of EXPEDITION.floors.keys()) {
      const { level, entrance, torches } = planFloor(EXPEDITION, seed, depth);
      const map = new RoomMap(level.tiles);
      const start = map.roomAt(entrance);
      expect(map.rooms.filter((room) => map.detour(start, room) > torches)).toEqual([]);
      expect(findTiles(level.fog.seen, ' ')).toHaveLength(EXPEDITION.route.unseen);
      shapes.add(level.tiles.join('').replaceAll(/[^#]/g, '.'));
    }
  expect(shapes.size).toBeGreaterThan(50);
});

test('in every shape, wherever there is more than one way on, each of them shuts something', () => {
  const start = standingIn(FORK, 0);
  const idle = [];
  const walkOn = (state) => {
    const ways = waysOn(state).filter(({ goal }) => goal.tile !== 'B');
    for (const way of ways) {
      if (ways.length > 1 && shutBy(state, way).length === 0) idle.push([state.levels[0].tiles, way.goal]);
      const levels = [{ tiles: withTile(state.levels[0].tiles, way.goal, '.') }];
      walkOn({ ...state, levels, position: way.goal, torches: state.torches - way.torches });
    }
  };
  const shapes = new Set<string>();
  for (const seed of seeds(200))
    for (const depth of [0, 1, 2, 3]) {
      const { level, entrance, torches } = planFloor(EXPEDITION, seed, depth);
      const shape = level.tiles.join('').replaceAll(/[^#B.]/g, 'o');
      if (!shapes.has(shape))
        walkOn({ ...start, levels: [{ tiles: level.tiles }], position: entrance, torches });
      shapes.add(shape);
    }
  expect([shapes.size, idle]).toEqual([new Set(routeShapes().map(String)).size, []]);
});

test('a run opens with one small fight without statuses, whose prize is a starter relic', () => {
  for (const seed of seeds(10)) {
    const start = play(startCampaign(EXPEDITION, seed), 'begin').state;
    expect(tilesOf(placesOf(start))).toBe('MB');
    let { state } = play(start, 'explore');
    expect(monstersOf(state).flatMap(({ statuses }) => statuses.list)).toEqual([]);
    while (state.fight) state = play(state, commandsIn(state)[0]).state;
    expect(state.offers.map(({ id }) => lookUp(EXPEDITION.relics, id).starter)).toEqual([true, true, true]);
  }
});

test('no fight on the first floor opens with more than three monsters, or can bring a fit hero to the door', () => {
  for (const seed of seeds(150)) {
    // Alone, the frailest hero takes every blow.
    const start = startCampaign(EXPEDITION, seed, 0, ['mage']);
    for (const lair of start.lairs) {
      const change = new Change({ ...start, position: lair }, SeededDice.from(seed));
      new Combat(campaignFight).start(change, spawnGroup(start, lair.group, lair.twist));
      expect(lair.group.length).toBeLessThan(4);
      expect(forecastOf(change.current).threats.filter(({ outcome }) => outcome !== 'hurt')).toEqual([]);
    }
  }
});

test('the last monster makes no last stand in the opening fight, and does in any other', () => {
  const { state } = play(startCampaign(EXPEDITION, 'stand'), 'begin', 'explore');
  const [last] = monstersOf(state);
  const alone = { ...state, fight: { ...state.fight, monsters: new Party([last]) } };
  const lairs = state.lairs.map((lair) => ({ ...lair, isOpening: undefined }));
  expect([alone, { ...alone, lairs }].map(lastStandHealth)).toEqual([0, 28]);
});

test('neither a bot nor a script is told what an unseen room holds, and it shows from next door', () => {
  const game = dungeonNamed('expedition');
  const moment = game.play(game.start({ seed: 'unseen' }).frame, 'begin');
  const { state } = moment.frame;
  const unseen = roomsOf(state).filter(({ tile }) => tile === ' ');
  const view = game.bot.observe(state);
  const isUnseen = (point) => unseen.some((room) => samePoint(room, point));
  expect([...state.lairs, ...state.sites].some(isUnseen)).toBe(true);
  expect([...view.lairs, ...view.sites].some(isUnseen)).toBe(false);
  expect(unseen.map((room) => tileAt(view.levels[0].tiles, room))).toEqual([' ', ' ', ' ']);
  const told = game.narrator.json(moment).rooms.filter(isUnseen);
  expect(told.map(({ monsters, event }) => monsters ?? event)).toEqual([undefined, undefined, undefined]);

  const fork = standingIn(FORK, 5);
  const [{ tiles }] = fork.levels;
  const hidden = {
    ...fork,
    levels: [{ tiles, fog: { seen: withTile(tiles, { x: 5, y: 3 }, ' '), rooms: [] } }],
  };
  const shopAfter = (...steps) => tileAt(knownTiles(play(hidden, ...steps).state.levels[0]), { x: 5, y: 3 });
  expect([shopAfter('down'), shopAfter('down', 'right')]).toEqual([' ', '$']);
});

test('always exploring and leaving comes to the boss', () => {
  const floors = EXPEDITION.floors.map((floor) => ({ ...floor, toughness: 0.1, ferocity: 0 }));
  for (const seed of seeds(3)) {
    let state = startCampaign({ ...EXPEDITION, floors }, seed);
    for (let moves = 0; moves < 1000 && !isOver(state); moves++)
      state = play(state, commandsIn(state).includes('leave') ? 'leave' : commandsIn(state)[0]).state;
    expect(state.phase).toBe('won');
  }
});

test('the planner takes the long way for its prizes when fit, and the short way by the camp when hurt', () => {
  const floor = standingIn(FORK.with(3, '#M.M.M.M#'), 5);
  const fit = { ...floor, lairs: floor.lairs.map((lair) => ({ ...lair, group: ['ogre', 'ogre'] })) };
  const hurt = { ...fit, party: fit.party.map((member) => member.withHealth(3)) };
  expect([fit, hurt].map((state) => placesOf(state)[indexOf(planByNumbers(state))].row)).toEqual([1, 0]);
});
