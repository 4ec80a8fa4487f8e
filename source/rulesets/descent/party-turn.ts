import { at, best } from '../../core/lists';
import { type Action, indexOf, numbered, preferring } from '../../dungeon/actions';
import type { Draft } from '../../dungeon/draft';
import { actingMember, type DungeonState, monstersOf } from '../../dungeon/state';
import { ATTACK, type Skill } from './content/classes';
import { perform, triggerRelics } from './perform';
import { cooldownOf, moveOf, roundsUntilReady, skillFor, skillsOf } from './skills';
import type { Body } from './wounds';

/** Those among whom a skill's one target is chosen; none if it needs no choice. */
export function candidatesFor(state: DungeonState, skill: Skill): readonly Body[] {
  if (skill.aim === 'foe') return monstersOf(state);
  return skill.aim === 'ally' ? state.party.members : [];
}

export function choices(state: DungeonState): Action[] {
  const actor = actingMember(state);
  const actions: Action[] = [];
  for (const skill of skillsOf(actor)) {
    if (roundsUntilReady(actor, skill) > 0) continue;
    const candidates = candidatesFor(state, skill);
    if (candidates.length === 0) actions.push({ verb: skill.verb });
    else actions.push(...preferring(defaultTarget(candidates, skill), numbered(skill.verb, candidates)));
  }
  return actions;
}

function defaultTarget(candidates: readonly Body[], { aim }: Skill): number {
  return candidates.indexOf(best(candidates, (body) => (aim === 'ally' ? body.missingHealth : -body.health)));
}

export function memberActs(draft: Draft, action: Action): void {
  const { state } = draft;
  const actor = actingMember(state);
  const skill = skillFor(actor, action);
  const target = action.target ? at(candidatesFor(state, skill), indexOf(action)).name : undefined;
  const cooldown = cooldownOf(state, skill);
  if (cooldown > 1)
    draft.party = draft.party.updated(actor.withCooldowns({ ...actor.cooldowns, [skill.verb]: cooldown }));
  if (skill !== ATTACK) draft.emit({ type: 'move', name: actor.name, move: skill.name });
  perform(draft, { side: 'party', name: actor.name }, moveOf(state, actor, skill), target);
  if (skill === ATTACK) triggerRelics(draft, 'attack', { self: actor.name, foe: target });
}
