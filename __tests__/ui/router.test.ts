import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import type { Key } from '../../source/host/keys';
import { KeyRouter } from '../../source/ui/kit/keys/router';

async function settled() {
  for (let turn = 0; turn < 60; turn++) await nextTurn();
}

function routing() {
  const router = new KeyRouter();
  const seen: string[] = [];
  const open = (screen: string, { takes = (_key: Key): unknown => true } = {}) => {
    const press = (key: Key) => (seen.push(`${screen} ${key.name}`), Boolean(takes(key)));
    return router.attach({ current: { isTyping: false, press } });
  };
  const press = (name: string, more: Partial<Key> = {}) => router.press({ name, at: 0, ...more });
  return { router, seen, open, press };
}

test('keys wait for a screen, and each meets the screen that the last one left', async () => {
  const { seen, open, press } = routing();
  for (const name of 'abc') press(name);
  const close = open('menu', { takes: () => setImmediate(() => (close(), open('map'))) });
  await settled();
  expect(seen).toEqual(['menu a', 'map b', 'map c']);
});

test('a key that finds the router idle is delivered at once', async () => {
  const { seen, open, press } = routing();
  open('map');
  await settled();
  press('a');
  expect(seen).toEqual(['map a']);
});

test('a held key is ignored until it is let go, and another key or a click elsewhere is not', async () => {
  const { router, seen, open, press } = routing();
  open('fight', { takes: ({ at }) => at % 5000 === 0 && router.ignoreRepeats() });
  for (const at of [0, 500, 700, 900, 1200]) press('up', { at });
  press('up', { at: 5000 });
  press('down', { at: 5001 });
  for (const [at, x] of [
    [10_000, 1],
    [10_100, 1],
    [10_200, 3],
  ])
    press('click', { at, point: { x, y: 0 } });
  await settled();
  expect(seen.map((line) => line.slice(6))).toEqual(['up', 'up', 'up', 'down', 'click', 'click']);
});

test('a key finishes an animation, and then goes to the screen that this leaves', async () => {
  const { router, seen, open, press } = routing();
  const close = open('blows');
  await settled();
  const stop = router.beforeEachKey(() => {
    stop();
    setImmediate(() => (close(), open('reward')));
    return true;
  });
  press('a');
  press('b');
  await settled();
  expect(seen).toEqual(['reward a', 'reward b']);
});

test('an animation that never ends holds no key back', async () => {
  const { router, seen, open, press } = routing();
  open('map');
  router.beforeEachKey(() => true);
  press('a');
  await settled();
  expect(seen).toEqual(['map a']);
});

test('Alt with a key that the screen has no use for is Esc and then that key', async () => {
  const { seen, open, press } = routing();
  open('map', { takes: () => false });
  press('alt+q', {
    apart: [
      { name: 'escape', at: 0 },
      { name: 'q', at: 0 },
    ],
  });
  press('z');
  await settled();
  expect(seen).toEqual(['map alt+q', 'map escape', 'map q', 'map z']);
});

test('a double click is one click, and a third or a later one counts', async () => {
  const { seen, open, press } = routing();
  open('shop');
  for (const [at, x] of [
    [0, 5],
    [150, 6],
    [450, 5],
    [500, 20],
    [2000, 20],
  ])
    press('click', { at, point: { x, y: 0 } });
  await settled();
  expect(seen).toHaveLength(4);
});

test.each([
  ['an ending waits for a pause however long that takes', Infinity, 1],
  ['a reward waits only so long', 2000, 4],
])('%s', async (_, longest, answers) => {
  const { router, seen, open, press } = routing();
  open('question');
  const start = performance.now();
  router.awaitPause({ gapMs: 900, leastMs: 450, mostMs: longest });
  for (let key = 0; key < 14; key++) press(key % 2 === 0 ? 'a' : '1', { at: start + 250 * key });
  press('return', { at: start + 5000 });
  await settled();
  await settled();
  expect(seen.filter((line) => !line.endsWith(' a'))).toHaveLength(answers);
});
