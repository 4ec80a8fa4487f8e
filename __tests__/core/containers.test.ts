import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Queue, Stack } from '../../source/core/containers';
import { SeededDice } from '../../source/core/dice';
import { printable, printableJson } from '../../source/core/printable';

const steps = fc.array(fc.option(fc.integer()));

test('a queue behaves as an array that is pushed and shifted, and never changes its past', () => {
  const property = fc.property(steps, (operations) => {
    let [queue, model] = [Queue.of<number>([]), [] as number[]];
    for (const item of operations) {
      const [oldQueue, oldModel] = [queue, model];
      [queue, model] =
        item === null ? [queue.dequeue(), model.slice(1)] : [queue.enqueue(item), [...model, item]];
      expect([queue.toJSON(), queue.size, queue.head]).toEqual([model, model.length, model[0]]);
      expect([...oldQueue]).toEqual(oldModel);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a stack gives the last item first', () => {
  const property = fc.property(steps, (operations) => {
    let [stack, model] = [Stack.empty<number>(), [] as number[]];
    for (const item of operations) {
      [stack, model] = item === null ? [stack.pop(), model.slice(1)] : [stack.push(item), [item, ...model]];
      expect([stack.toJSON(), stack.size, stack.top]).toEqual([model, model.length, model[0]]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('dice go on from a stored state exactly where they stopped', () => {
  const dice = SeededDice.from('ember');
  dice.roll({ dice: [{ count: 7, sides: 6 }], bonus: 0 });
  const restored = new SeededDice(JSON.parse(JSON.stringify(dice.state)));
  expect([restored.fraction(), restored.fraction()]).toEqual([dice.fraction(), dice.fraction()]);
});

test.each([
  ['18446744073709551615', '18446744073709551614'],
  ['007', '7'],
])('the seeds %s and %s differ', (one, other) => {
  expect(SeededDice.from(one).state).not.toEqual(SeededDice.from(other).state);
});

test('control characters are spelled out, and JSON keeps them without sending them', () => {
  const text = 'a\x1b[2J\x9b\u202e👩‍👩‍👧';
  expect(printable(text)).toBe('a\\x1b[2J\\x9b\\u202e👩‍👩‍👧');
  expect(printableJson(text)).toBe('"a\\u001b[2J\\u009b\\u202e👩‍👩‍👧"');
});
