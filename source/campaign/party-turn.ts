import { type Action, indexOf, ranked } from '../dungeon/actions';
import { actingMember, monstersOf } from '../dungeon/state';
import type { Body } from './bodies';
import type { Skill } from './content';
import { perform, triggerRelics } from './perform';
import { roundsUntilReady, skillFor, skillsOf } from './skills';
import type { CampaignChange, CampaignState } from './state';

export function choices(state: CampaignState): Action[] {
  const actor = actingMember(state);
  const actions: Action[] = [];
  for (const skill of skillsOf(state, actor)) {
    if (roundsUntilReady(actor, skill) > 0) continue;
    const { verb, aim } = skill;
    if (aim === 'foe') actions.push(...ranked(verb, monstersOf(state), (monster) => -monster.health));
    else if (aim === 'ally') actions.push(...ranked(verb, state.party.members, (ally) => ally.missingHealth));
    else actions.push({ verb });
  }
  return actions;
}

/** Whom a skill is aimed at by this action, if at one. */
export function targetOf(state: CampaignState, { aim }: Skill, action: Action): Body | undefined {
  if (action.target === undefined) return undefined;
  return (aim === 'foe' ? monstersOf(state) : state.party.members)[indexOf(action)];
}

export function memberActs(change: CampaignChange, action: Action): void {
  const { current } = change;
  const actor = actingMember(current);
  const { who } = actor;
  const skill = skillFor(current, actor, action.verb);
  const target = targetOf(current, skill, action)?.who;
  const isPlain = skill.verb === current.content.attack.verb;
  if (skill.cooldown > 1)
    change.party = change.party.updated(
      actor.withCooldowns({ ...actor.cooldowns, [skill.verb]: skill.cooldown }),
    );
  if (!isPlain) change.emit({ type: 'move', who, move: skill.name });
  perform(change, who, skill, target);
  if (isPlain) triggerRelics(change, 'attack', who, target);
}
