import { classicBot } from '../../analysis/bots/classic-bot';
import { classicRules, DEFAULT_SIZE, startClassic } from '../../classic/rules';
import { frameOf } from '../../dungeon/rule-set';
import { classicWords } from '../../text/classic';
import { dungeonGame } from '../dungeon/game';

export const classic = dungeonGame({
  id: 'classic',
  engine: 'classic',
  name: 'Classic',
  label: 'Classic dungeon',
  note: 'Two open levels to clear; a gentle start',
  scoring: '10 for each treasure, 1 for each point of health left.',
  defaultSize: DEFAULT_SIZE,
  rules: classicRules,
  bot: classicBot,
  words: classicWords,
  begin: ({ seed, size }) => startClassic(seed, size),
  frameOf: (state) => frameOf(classicRules, state),
  reader: async () => (await import('./reader')).classicReader,
});
