import type { Action } from '../../dungeon/actions';
import type { Character } from '../../dungeon/characters';
import type { Effect, Move } from '../../dungeon/moves';
import type { DungeonState } from '../../dungeon/state';
import { CLASS_BY_ID } from './catalogue';
import { ATTACK, BRACE, type Skill } from './content/classes';
import type { Bonus, Relic } from './content/relics';
import { bonusOf } from './holdings';

export function skillsOf(member: Character): Skill[] {
  return [ATTACK, ...(CLASS_BY_ID.get(member.kind)?.skills ?? []), BRACE];
}

export function skillFor(member: Character, action: Action): Skill {
  return skillsOf(member).find((skill) => skill.verb === action.verb) ?? ATTACK;
}

export function roundsUntilReady(member: Character, skill: Skill): number {
  return member.cooldowns[skill.verb] ?? 0;
}

/** Haste never makes a skill available every round. */
export function cooldownOf(state: DungeonState, skill: Skill): number {
  return Math.max(Math.min(skill.cooldown, 2), skill.cooldown - bonusOf(state, 'haste'));
}

/** A skill with its real numbers: the member's power, and what the relics add. */
export function moveOf(state: DungeonState, member: Character, skill: Skill): Move {
  const effects = skill.effects(member.power).map((effect) => {
    const bonus = bonusFor(effect, skill);
    return bonus && 'amount' in effect
      ? { ...effect, amount: effect.amount + bonusOf(state, bonus) }
      : effect;
  });
  return { name: skill.name, aim: skill.aim, effects };
}

/** A relic that only improves healing or poison is of no use to a party with no such skill. */
export function suitsParty({ party }: DungeonState, relic: Relic): boolean {
  if (!('bonus' in relic) || (relic.bonus !== 'heal' && relic.bonus !== 'poison')) return true;
  return party.members
    .flatMap(skillsOf)
    .some((skill) => skill.effects(1).some((effect) => bonusFor(effect, skill) === relic.bonus));
}

function bonusFor(effect: Effect, skill: Skill): Bonus | undefined {
  if (effect.do === 'damage') return skill === ATTACK ? 'attack' : 'skill';
  if (effect.do === 'heal') return 'heal';
  if (effect.do !== 'status') return undefined;
  return effect.status === 'block' || effect.status === 'poison' ? effect.status : undefined;
}
