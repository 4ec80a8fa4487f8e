import { type ClassicState, classicRules as rules } from '../../classic/rules';
import { appraise } from './appraise';
import type { Bot } from './play';
import { observeDungeon, sampleDungeon } from './view';

export const classicBot: Bot<ClassicState> = {
  rules,
  observe: observeDungeon,
  sample: sampleDungeon,
  weigh: () => (tried) => appraise(tried.current),
  habit: () => ({ verb: 'explore' }),
  // The monsters announce nothing here, so a round is judged before their turn.
  judge: () => appraise,
  width: 2,
  plan: () => ({ action: { verb: 'explore' } }),
};
