import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { campaignBot } from '../../source/analysis/bots/campaign-bot';
import { classicBot } from '../../source/analysis/bots/classic-bot';
import { chooseAction } from '../../source/analysis/bots/play';
import { SeededDice } from '../../source/core/dice';
import { formatAction, parseAction } from '../../source/dungeon/actions';
import { reduceDungeon } from '../../source/dungeon/rule-set';
import { monstersOf } from '../../source/dungeon/state';
import { VERSION } from '../../source/games/game';
import { DUNGEONS } from '../../source/games/index';
import { asJson, rulesOf, seeds } from '../support/dungeon';
import { frameFor } from '../support/prepared';
import { expectSame } from '../support/same';

const BOTS = { classic: classicBot, campaign: campaignBot };
const COMMANDS =
  'explore,up,left,flee,auto,undo,begin,leave,target,target 0,target 5,take 4,go 9,mend 1,dance'.split(',');
const keyOf = ({ side, id }) => `${side} ${id}`;
const everyoneIn = (state) => [...state.party.members, ...monstersOf(state)];

describe.each(DUNGEONS)('$id', (game) => {
  /** A few games that are mostly played well, so that they get far, and partly at random. */
  let games;
  beforeAll(() => {
    games = fc.sample(fc.string(), { seed: 1, numRuns: 4 }).map((seed, index) => {
      const dice = SeededDice.from(seed);
      const start = game.start({ seed }).frame.state;
      // Every other party is too hardy to lose, so that the last floors are checked too.
      const party = index % 2 ? start.party : start.party.map((member) => member.grown(2000, 0));
      const steps = [];
      for (let frame = frameFor({ ...start, party }); frame.actions.length > 0;) {
        const command = dice.chance(10)
          ? dice.pick(frame.actions)
          : formatAction(chooseAction(BOTS[game.engine], frame.state, 'tactical', dice));
        const moment = game.play(frame, command);
        steps.push([frame, moment]);
        frame = moment.frame;
      }
      return steps;
    });
  });

  function forEachStep(check, count = games.length) {
    for (const [before, moment] of games.slice(0, count).flat()) check(before, moment);
  }

  test('always taking the first action ends the game', () => {
    for (const seed of seeds(60)) expect(game.playOut({ seed }, 'default').actions).toBeLessThan(1000);
  });

  test('the dead never act, and are never listed or targeted', () => {
    forEachStep((before, { frame, events }) => {
      const dead = new Set(before.state.fallen.map(({ who }) => keyOf(who)));
      for (const { type, by, who } of events) {
        if (type === 'summoned' || type === 'raised') dead.delete(keyOf(who));
        expect([by, who].filter((each) => each && dead.has(keyOf(each)))).toEqual([]);
        if (type === 'fell') dead.add(keyOf(who));
      }
      expect(everyoneIn(frame.state).filter(({ who }) => dead.has(keyOf(who)))).toEqual([]);
    });
  });

  test('the events alone give the health at the end of a turn, and the way that was walked', () => {
    forEachStep((before, { frame: { state }, events, command }) => {
      const { path } = events[0] ?? {};
      const trail = [before.state.position, ...(path ?? [])];
      trail
        .slice(1)
        .forEach(({ x, y }, step) => expect(Math.hypot(x - trail[step].x, y - trail[step].y)).toBe(1));
      if (path && state.depth === before.state.depth) expect(trail.at(-1)).toEqual(state.position);
      if (!state.fight || command === 'undo') return;
      const health = new Map(everyoneIn(before.state).map((body) => [keyOf(body.who), body.health]));
      for (const event of events.flatMap((each) => each.monsters ?? each.wounds ?? each)) {
        if ('health' in event || event.type === 'deathsDoor') health.set(keyOf(event.who), event.health ?? 0);
      }
      for (const body of everyoneIn(state)) expect(health.get(keyOf(body.who))).toBe(body.health);
    }, 2);
  });

  test('an illegal action changes nothing, and a legal one leaves the old state alone', () => {
    forEachStep(({ state, actions }, { command }) => {
      const snapshot = () => JSON.stringify({ ...state, content: undefined });
      const before = snapshot();
      const changes = (tried) => reduceDungeon(rulesOf(state), state, parseAction(tried)).state !== state;
      expect(COMMANDS.filter((tried) => !actions.includes(tried) && changes(tried))).toEqual([]);
      expect([changes(command), snapshot()]).toEqual([true, before]);
    }, 2);
  });

  test('a moment that was stored and read again is the same, and plays on just the same', async () => {
    const reader = await game.reader();
    const brief = ({ events, frame }) =>
      asJson({ events, ...frame, state: { ...frame.state, content: undefined } });
    let entry;
    forEachStep((before, moment) => {
      const isNew = !entry || entry.moment.frame.actions.length === 0;
      const expected = brief(moment);
      if (!isNew) expectSame(brief(game.play(entry.moment.frame, moment.command)), expected);
      entry = reader.read(asJson(game.write(moment, isNew ? undefined : before)), VERSION, entry, {});
      expectSame(brief(entry.moment), expected);
    }, 2);
  });

  test('all that happens can be put into words', () => {
    forEachStep((_before, moment) => {
      const answers = ['status', 'explain'].flatMap((question) =>
        game.narrator.answer(moment.frame, question),
      );
      expect([...game.narrator.turn(moment), ...answers].join()).not.toMatch(
        /undefined|NaN|Infinity|\[object/,
      );
    }, 2);
  });
});
