import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { targetRows } from '../../source/ui/screens/dungeon/targets';

const PANE = { width: 32, height: 5 };
const textOf = (line) => line.map((part) => part.text ?? part).join('');

function laidOut(...outcomes: string[]) {
  const { rows, common, isCut } = targetRows(
    outcomes.map((outcome) => outcome.split(' | ')).map(([name, text]) => ({ name, text })),
    PANE,
  );
  return { lines: [...rows.flat(), ...common].map(textOf), isCut };
}

test.each([
  [
    'each has a line',
    ['Rat | hit 5, weak 1', 'Ogre | hit 5, weak 1'],
    ['Rat  hit 5, weak 1', 'Ogre hit 5, weak 1'],
  ],
  [
    'what all share is said once',
    ['Imp | hit 11, poison 33, feeds fury 2', 'Watcher | hit 9, poison 33, feeds fury 2'],
    ['Imp     hit 11', 'Watcher hit 9', 'and poison 33, feeds fury 2'],
  ],
  [
    'a long one goes on below',
    ['Bat | 85% to hit for 8', 'Skeleton | 85% to hit for 8: a kill'],
    ['Bat      85% to hit for 8', 'Skeleton 85% to hit for 8:', '         a kill'],
  ],
  [
    'names give way before outcomes',
    Array(5).fill('Spiny Black Knight | hit 21: a kill'),
    Array(5).fill('Spiny Black Knig… hit 21: a kill'),
  ],
])('%s', (_, outcomes, lines) => {
  expect(laidOut(...outcomes)).toEqual({ lines, isCut: false });
});

test('the list keeps to its rows, and leaves nothing out unless it says so', () => {
  const first = fc.constantFrom('hit 5', 'hit 120 +288: 4 kills', '60% hit 7: revives', 'sets off 80');
  const more = fc.subarray(['poison 33', 'take 8', 'feeds fury 12', 'all get poison 2', 'focus +1']);
  const name = fc.constantFrom('Imp', 'Rotten Watcher', 'Spiteful Fire Beetle');
  fc.assert(
    fc.property(fc.array(fc.tuple(name, first, more), { minLength: 1, maxLength: 5 }), (choices) => {
      const outcomes = choices.map(([name, first, more]) => ({ name, text: [first, ...more].join(', ') }));
      const { rows, common, isCut } = targetRows(outcomes, PANE);
      expect(rows.flat().length + common.length).toBeLessThanOrEqual(PANE.height);
      const isWhole = choices.every(([, first, more], place) => {
        const seen = [...rows[place], ...common].map((line) => textOf(line).slice(0, PANE.width).trim());
        return [first, ...more].every((part) => seen.join(' ').includes(part));
      });
      expect(isWhole).toBe(!isCut);
    }),
    { seed: 1 },
  );
});
