import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chooseAction, playOut } from '../../source/analysis/bots/play';
import { SeededDice } from '../../source/core/dice';
import { formatAction } from '../../source/dungeon/actions';
import { frameOf } from '../../source/dungeon/frame';
import { legalActions, reduceDungeon } from '../../source/dungeon/reducer';
import { isOver, monstersOf } from '../../source/dungeon/state';
import { RULE_SETS } from '../../source/rulesets/index';
import { packEvent } from '../../source/storage/dungeon-game';
import { applyPatch, diff } from '../../source/storage/patch';
import { dungeonEvent } from '../../source/storage/schemas/dungeon-events';
import { frame as frameSchema } from '../../source/storage/schemas/frame';
import { describeChoice } from '../../source/text/dungeon/choices';
import { explain } from '../../source/text/dungeon/explain';
import { describeEvents } from '../../source/text/dungeon/log';
import { describePrompt } from '../../source/text/dungeon/prompt';
import { actionOf, seeds } from '../support/dungeon';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const COMMANDS = [
  'explore',
  'up',
  'left',
  'flee',
  'auto',
  'undo',
  'begin',
  'leave',
  'target',
  'target 0',
  'target 5',
  'take 4',
  'go 9',
  'mend 1',
  'dance',
];

describe.each(RULE_SETS)('$id', (rules) => {
  /** Checks each step of a few games that are mostly played well, so that they get far, and partly at random. */
  function forEachStep(check, numRuns = 4) {
    let games = 0;
    const property = fc.property(fc.string(), (seed) => {
      const whim = SeededDice.from(seed);
      const start = rules.start({ seed });
      // Every other party is too hardy to lose, so that the last floors are checked too.
      const party = games++ % 2 ? start.party : start.party.map((member) => member.grown(2000, 0));
      for (let state = { ...start, party }; !isOver(state);) {
        const action = whim.chance(10)
          ? whim.pick(legalActions(rules, state))
          : chooseAction(rules, state, 'tactical', whim);
        const outcome = reduceDungeon(rules, state, action);
        check(state, action, outcome);
        state = outcome.state;
      }
    });
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  }

  test('always taking the first action ends the game', () => {
    for (const seed of seeds(60))
      expect(playOut(rules, rules.start({ seed }), 'default').actions).toBeLessThan(1000);
  });

  test('the dead never act, and are never listed or targeted', () => {
    forEachStep((before, _action, { state, events }) => {
      const dead = new Set(before.fallen.map(({ name }) => name));
      for (const event of events) {
        if (event.type === 'summoned' || event.type === 'raised') dead.delete(event.name);
        expect(
          [event.attacker, event.healer, event.target, event.name].filter((name) => dead.has(name)),
        ).toEqual([]);
        if (event.type === 'fell') dead.add(event.name);
      }
      expect([...state.party.members, ...monstersOf(state)].filter(({ name }) => dead.has(name))).toEqual([]);
    });
  });

  test('an illegal action changes nothing, and a legal one leaves the old state alone', () => {
    forEachStep((state, action) => {
      const before = JSON.stringify(state);
      const legal = legalActions(rules, state).map(formatAction);
      const changed = COMMANDS.filter(
        (command) =>
          !legal.includes(command) && reduceDungeon(rules, state, actionOf(command)).state !== state,
      );
      reduceDungeon(rules, state, action);
      expect([changed, JSON.stringify(state)]).toEqual([[], before]);
    }, 2);
  });

  test('a state that went through JSON, as a patch, plays on just the same', () => {
    forEachStep((state, action, outcome) => {
      const [before, after] = [frameOf(rules, state), frameOf(rules, outcome.state)];
      const revived = frameSchema.parse(asJson(before)).state;
      expect(asJson(reduceDungeon(rules, revived, action))).toEqual(asJson(outcome));
      expect(applyPatch(asJson(before), asJson({ patch: diff(before, after) }).patch)).toEqual(asJson(after));
      expect(JSON.stringify(outcome.events.map((event) => dungeonEvent.parse(packEvent(event))))).toBe(
        JSON.stringify(outcome.events),
      );
    }, 2);
  });

  test('all that happens can be put into words', () => {
    forEachStep((state, action, { events }) => {
      const messages = [...describeEvents(events), ...explain(state)].map(({ text }) => text);
      const choice = action.target === undefined ? '' : describeChoice(state, action);
      expect(
        [...messages, choice, ...describePrompt(frameOf(rules, state), legalActions(rules, state))].join(),
      ).not.toMatch(/undefined|NaN|Infinity|\[object/);
    }, 2);
  });
});
