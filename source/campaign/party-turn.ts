import { type Action, indexOf, ranked } from '../dungeon/actions';
import { actingMember, monstersOf } from '../dungeon/state';
import { type Body, store } from './bodies';
import type { Skill } from './content';
import { canAfford, pay } from './focus';
import { perform, triggerRelics } from './perform';
import { roundsUntilReady, skillFor, skillsOf } from './skills';
import type { CampaignChange, CampaignState } from './state';
import { alertMonsters } from './wounds';

export function choices(state: CampaignState): Action[] {
  const actor = actingMember(state);
  const actions: Action[] = [];
  for (const skill of skillsOf(state, actor)) {
    if (roundsUntilReady(actor, skill) > 0 || !canAfford(state, actor, skill)) continue;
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
  const foes = target ? [target] : isPlain ? change.monsters.members.map((monster) => monster.who) : [];
  if (skill.cost) pay(change, actingMember(current), skill.cost);
  const isLastFocus = current.focus === 0;
  perform(change, who, skill, target);
  for (const { rule } of actor.statuses.list)
    if (rule.dealtBlows && skill.effects.some((effect) => effect.do === 'damage'))
      store(change, rule.dealtBlows(actingMember(current)));

  if (isPlain) for (const foe of foes) triggerRelics(change, 'attack', who, foe);
  else if (skill.verb === current.content.brace.verb) triggerRelics(change, 'brace', who);
  else alertMonsters(change, 'resents');
  if (skill.cost) triggerRelics(change, 'skill', who, undefined, skill.cost);
  if (skill.cost && isLastFocus) triggerRelics(change, 'spent', who);
}
