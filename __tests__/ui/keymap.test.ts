import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InputError } from '../../source/core/input-error';
import { combinations } from '../../source/core/lists';
import type { Bindings } from '../../source/flows/commands';
import {
  actionOfKey,
  activeCommands,
  type ChosenKeys,
  keysOf,
  rebind,
  REBINDABLE,
  usableKeys,
} from '../../source/flows/keymap';
import { cellsOf, spanAt } from '../../source/ui/graphics/line';
import { keyBar } from '../../source/ui/kit/keys/legend';
import { glyphsOf } from '../support/screen';

const slot = (id: string) => REBINDABLE.find((each) => each.id === id)!;
const after = (...changes: [string, string][]) =>
  changes.reduce((chosen: ChosenKeys, [id, key]) => rebind(chosen, slot(id), key).chosen, {});
const keys = (chosen: ChosenKeys, ...ids: string[]) => ids.map((id) => keysOf(slot(id), chosen).join(' '));
const bar = (bindings: Bindings, chosen = {}, width = 80) =>
  glyphsOf(cellsOf(keyBar(activeCommands(bindings, chosen), {}, width), 200));
const on = () => {};

test('a new key replaces the letters, and leaves the arrow and the keypad', () => {
  expect(keys(after(['move up', 'i']), 'move up')).toEqual(['i up 8']);
  expect(after(['move up', 'i'], ['move up', 'up'])).toEqual({});
});

test('a command on the same screen loses the key, or swaps if it has no other; one elsewhere keeps it', () => {
  expect(keys(after(['explore', 'w']), 'explore', 'move up')).toEqual(['w', 'up k 8']);
  expect(keys(after(['explore', 'g']), 'explore', 'go')).toEqual(['g', 'o']);
  expect(after(['explore', 'g'], ['explore', 'o'])).toEqual({});
  expect(keys(after(['explore', 'f']), 'explore', 'flee')).toEqual(['f', 'f']);
});

test('a key with a fixed meaning is refused, and so is a swap that would clash in turn', () => {
  for (const key of ['return', 'down', '3', 'ctrl+a', 'paste'])
    expect(() => after(['explore', key])).toThrow('keeps its own meaning');
  expect(() => after(['flee', 'q'])).toThrow('q is needed for "quit"');
});

test('after any changes, every key of a fight does one thing, and every command has one', () => {
  const fight = REBINDABLE.filter(({ command }) =>
    /^(skill|skillKey|choose|auto|flee|undo|party|help|quit)$/.test(command),
  );
  const change = fc.tuple(
    fc.constantFrom(...REBINDABLE),
    fc.constantFrom(...'asfhkopqz?', 'tab', 'up', 'left'),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 10 }), (changes) => {
      let chosen: ChosenKeys = {};
      for (const [target, key] of changes) {
        try {
          chosen = rebind(chosen, target, key).chosen;
        } catch (error) {
          if (error instanceof InputError) continue;
          throw error;
        }
        expect(keysOf(target, chosen)[0]).toBe(key);
        const bound = fight.map((each) => keysOf(each, chosen));
        expect(bound.filter((some) => some.length === 0)).toEqual([]);
        expect(new Set(bound.flat()).size).toBe(bound.flat().length);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  [{ qiut: 'y' }, '"keys" has no command "qiut"; the nearest is "quit"'],
  [{ 'Move-Up': 'y' }, '"keys" has no command "Move-Up"; the nearest is "move up"'],
  [{ quit: 'f99' }, '"quit" can\'t have the key "f99": the nearest is "f9"'],
  [{ quit: 'spcae' }, '"quit" can\'t have the key "spcae": the nearest is "space"'],
  [{ quit: 'Enter' }, '"quit" can\'t have the key "Enter": it keeps its own meaning'],
  [{ quit: '3' }, '"quit" can\'t have the key "3": it keeps its own meaning'],
  [{ go: 'z' }, 'the key "z" is given to both "go" and "explore", so only "explore" has it'],
])('the stored key %j gets a warning, and the rest holds', (stored, warning) => {
  expect(usableKeys({ flee: 'F2', ...stored, explore: 'z' })).toEqual({
    keys: { flee: 'f2', explore: 'z' },
    warnings: [warning],
  });
});

test('a letter and its accent, stored apart, are one key', () => {
  expect(usableKeys({ quit: 'e\u0301' })).toEqual({ keys: { quit: 'é' }, warnings: [] });
});

test('a command whose only key is taken by a stored one gets the key that was freed', () => {
  expect(usableKeys({ explore: 'g' })).toEqual({ keys: { explore: 'g', go: 'o' }, warnings: [] });
});

test('any stored key works with no complaint, and leaves every command a key of its own', () => {
  const taken = new Set(REBINDABLE.flatMap((each) => each.keys).filter((key) => /^[a-z?]$/.test(key)));
  for (const target of REBINDABLE)
    for (const key of taken) {
      const { keys: chosen, warnings } = usableKeys({ [target.id]: key });
      expect([chosen[target.id], warnings]).toEqual([key, []]);
      // A change is refused unless all keys are sound after it.
      expect(rebind(chosen, slot('help'), 'f12').displaced).toEqual([]);
    }
});

test('keys that a released version let its commands share get no complaint', () => {
  const released = {
    map: 'move explore go explain party messages confirm refuse',
    fight: 'skill skillKey auto flee undo explain party messages choose page',
    teams: 'choose page adjust random fair creatures load rename shift add drop',
    watch: 'explain party messages export watchNext pause speed step jump scroll leaf top follow skip replay',
    history: 'choose page replay again remove fame chapter confirm refuse',
    duels: 'move rank bestiary mine export',
  };
  const screens = Object.values(released).map((names) => names.split(' '));
  const commands = [...new Set(screens.flat())];
  const idOf = (name: string) => REBINDABLE.find(({ command }) => command === name)?.id ?? name;
  const complaints = combinations(commands, 2)
    .filter((pair) => !screens.some((screen) => pair.every((name) => screen.includes(name))))
    .flatMap((pair) => usableKeys(Object.fromEntries(pair.map((name) => [idOf(name), 'z']))).warnings);
  expect(complaints).toEqual([]);
});

test('a change names only the keys that it touches', () => {
  expect(rebind({ flee: 'z' }, slot('explore'), 'g').changed).toEqual({ explore: 'g', go: 'o' });
  expect(rebind({ flee: 'z' }, slot('flee'), 'f').changed).toStrictEqual({ flee: undefined });
});

test('a handler gets the meaning, whichever key it was', () => {
  const got: unknown[] = [];
  const note = (value: unknown) => void got.push(value);
  const offers = activeCommands({ move: note, speed: note }, { 'move up': 'i' });
  for (const key of ['i', '8', 'w', 'h', '=', '-']) actionOfKey(offers, key)?.();
  actionOfKey(activeCommands({ skillKey: note }, {}), 'b')?.();
  expect(got).toEqual(['up', 'up', 'left', 1, -1, 5]);
});

test('the key bar shows the keys that work, as they are bound, and drops the least needed first', () => {
  expect(bar({ move: on, explore: on, go: false }, { explore: 'f2' })).toBe(' ←↑↓→ move  F2 explore');
  expect(bar({ jump: on, follow: on })).toBe(' Home/End jump');
  expect(bar({ skill: on, page: on })).toBe(' ←→ skill  PgUp/PgDn page');
  expect(bar({ select: on, digit: on, back: on }, {}, 23)).toBe(' Enter select  Esc back');
  expect(bar({ party: on, back: on, help: on, quit: on }, {}, 26)).toBe(' p party  Esc back  ? more');
  expect(bar({ party: on, back: on, help: on, quit: on }, {}, 25)).toBe(' Esc back  ? more  q quit');
  expect(bar({ undo: on, auto: on, flee: on, back: on, help: on }, {}, 26)).toBe(' u undo  Esc back  ? more');
});

test('each key in the bar can be clicked', () => {
  const got: unknown[] = [];
  const line = keyBar(
    activeCommands({ step: (sign) => got.push(sign), quit: () => got.push('quit') }, {}),
    {},
    80,
  );
  for (const x of [1, 2, 5, 8, 10, 14]) spanAt(line, x)?.onClick?.();
  expect(got).toEqual([-1, 1, 1, 'quit', 'quit']);
});
