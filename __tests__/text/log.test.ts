import { expect, test } from '@jest/globals';
import { describeEvents } from '../../source/text/campaign/log';
import { percent } from '../../source/text/words';
import { play, skirmish, withHealth } from '../support/dungeon';

const told = (state, command) => describeEvents(play(state, command).events).map(({ text }) => text);

test('a move and all that it does take one line of the log', () => {
  expect(told(skirmish('ranger mage', 'ogre'), 'mark 1')).toEqual(['Kestrel uses Mark: Ogre -4, exposed 1.']);
  expect(told(skirmish('healer mage bard', 'ogre'), 'ward')).toEqual(['Wren uses Ward: block 4 each.']);
  expect(told(withHealth(skirmish('mage bard', 'rat ogre'), 'Rat', 1), 'blaze')).toEqual([
    'Ysolde uses Blaze: Rat -5, Ogre -5. Rat is slain.',
  ]);
});

test('only a certainty is shown as 0% or 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((chance) => percent(chance))).toEqual([
    '0%',
    '<1%',
    '50%',
    '>99%',
    '100%',
  ]);
});
