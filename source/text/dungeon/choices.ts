import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { fleeChance } from '../../dungeon/combat';
import type { Combatant } from '../../dungeon/combatant';
import { TILE } from '../../dungeon/level';
import { actingMember, type DungeonState, monstersOf, type Offer } from '../../dungeon/state';
import { isHealing } from '../../rulesets/classic/fight';
import { KIND_BY_ID } from '../../rulesets/descent/catalogue';
import { CLASSES, type HeroClass, type Skill } from '../../rulesets/descent/content/classes';
import { TRAP } from '../../rulesets/descent/content/numbers';
import { groupAt } from '../../rulesets/descent/fight';
import { campaignOf } from '../../rulesets/descent/holdings';
import { candidatesFor } from '../../rulesets/descent/party-turn';
import { type Place, placesOf, routeTo } from '../../rulesets/descent/places';
import { skillFor } from '../../rulesets/descent/skills';
import { capitalised, counted } from '../words';
import { describeGoods, describeMove, goodsName } from './effects';
import { previewChoice } from './preview';
import { tileName } from './tiles';

const PLAIN_VERBS: Readonly<Record<string, string>> = {
  auto: 'Fight on by itself',
  undo: 'Take back the last choice',
  leave: 'Leave',
  begin: 'Begin the descent',
};

/** Whom the acting member's action is aimed at, if at one. */
export function targetOf(state: DungeonState, action: Action): Combatant | undefined {
  if (action.target === undefined) return undefined;
  if (state.campaign) return candidatesFor(state, skillFor(actingMember(state), action))[indexOf(action)];
  return (isHealing(state) ? state.party.members : monstersOf(state))[indexOf(action)];
}

export function moveName(state: DungeonState, action: Action): string {
  if (state.campaign) return skillFor(actingMember(state), action).name;
  return isHealing(state) ? 'Heal' : 'Attack';
}

export function describePlace(state: DungeonState, place: Place): string {
  const names = groupAt(state, place)?.map((id) => KIND_BY_ID.get(id)?.name ?? id);
  const about =
    names?.join(', ') ??
    (place.tile === TILE.trap ? `a gamble, ${TRAP.harmChance}% wounds or else treasure` : '');
  return `${capitalised(tileName(place.tile))}, ${counted(routeTo(state, place).length, 'step')}${about ? `: ${about}` : ''}`;
}

function describeOffer({ id, price }: Offer): string {
  return `${goodsName(id)}${price > 0 ? `, for ${price}` : ''}. ${describeGoods(id)}`;
}

export function describeSkill({ name, aim, effects }: Skill, power: number): string {
  return `${name}, ${describeMove({ aim, effects: effects(power) })}`;
}

function describeClass({ id, hero, health, power, skills }: HeroClass): string {
  return `${hero} the ${capitalised(id)}, health ${health}, power ${power}. ${skills.map((skill) => `${describeSkill(skill, power)}.`).join(' ')}`;
}

/** A legal action in a sentence, with what it will do. */
export function describeChoice(state: DungeonState, action: Action): string {
  const { verb } = action;
  const plain = PLAIN_VERBS[verb];
  if (plain) return `${plain}.`;
  if (verb === 'flee') return `Flee: ${fleeChance(state)}% chance.`;
  if (verb === 'go') return `${describePlace(state, at(placesOf(state), indexOf(action)))}.`;
  if (verb === 'take') return describeOffer(at(campaignOf(state).offers, indexOf(action)));
  if (state.phase === 'muster') return `${capitalised(verb)} ${describeClass(at(CLASSES, indexOf(action)))}`;
  const aimed = [moveName(state, action), targetOf(state, action)?.name].filter(Boolean).join(' ');
  return `${aimed}: ${previewChoice(state, action)}.`;
}
