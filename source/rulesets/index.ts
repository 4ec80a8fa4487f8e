import type { RuleSet } from '../dungeon/rule-set';
import { classic } from './classic/index';
import { descent } from './descent/index';

export const RULE_SETS: readonly RuleSet[] = [classic, descent];

export function ruleSetNamed(id: string): RuleSet {
  const rules = RULE_SETS.find((candidate) => candidate.id === id);
  if (!rules) throw new RangeError(`There is no rule set "${id}"`);
  return rules;
}
