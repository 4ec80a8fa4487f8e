import { type ClassicState, classicRules as rules } from '../../classic/rules';
import { appraise } from './appraise';
import type { Bot } from './play';
import { chooseInFight } from './tactics';

export const classicBot: Bot<ClassicState> = {
  rules,
  think: (view) =>
    view.fight ? chooseInFight(rules.fight, view, ({ current }) => appraise(current)) : { verb: 'explore' },
};
