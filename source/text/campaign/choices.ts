import { lookUp } from '../../campaign/catalogue';
import type { CampaignEvent } from '../../campaign/events';
import { fight } from '../../campaign/fight';
import { goodsOf } from '../../campaign/offers';
import { targetOf } from '../../campaign/party-turn';
import { groupAt, type Place, routeTo } from '../../campaign/places';
import { skillFor } from '../../campaign/skills';
import type { CampaignState } from '../../campaign/state';
import { TILE } from '../../campaign/tiles';
import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import type { Identity } from '../../dungeon/combatant';
import { actingMember } from '../../dungeon/state';
import { killsText, type Preview, trialOf } from '../dungeon/preview';
import { capitalised, counted } from '../words';
import { describeSkill } from './effects';
import { describeGoods } from './goods';
import { statusTag } from './statuses';
import { tileName } from './tiles';

export function describePlace(state: CampaignState, place: Place): string {
  const { monsters, trap } = state.content;
  const names = groupAt(state, place)?.map((id) => lookUp(monsters, id).name);
  const about =
    names?.join(', ') ??
    (place.tile === TILE.trap ? `a gamble, ${trap.harmChance}% wounds or else treasure` : '');
  return `${capitalised(tileName(place.tile))}, ${counted(routeTo(state, place).length, 'step')}${about ? `: ${about}` : ''}`;
}

export function describeOfferChoice({ content, offers }: CampaignState, action: Action): string {
  if (action.verb === 'leave') return 'Leave.';
  const { id, price } = at(offers, indexOf(action));
  return `${goodsOf(content, id).name}${price > 0 ? `, for ${price}` : ''}. ${describeGoods(content, id)}`;
}

export function describeMusterChoice({ content }: CampaignState, action: Action): string {
  if (action.verb === 'begin') return `Begin the ${content.name.toLowerCase()}.`;
  const { id, hero, health, power, skills } = at(content.classes, indexOf(action));
  const about = skills.map((skill) => `${describeSkill(content, skill, power)}.`).join(' ');
  return `${capitalised(action.verb)} ${hero} the ${capitalised(id)}, health ${health}, power ${power}. ${about}`;
}

export function describeSkillChoice(state: CampaignState, action: Action): string {
  if (action.verb === 'undo') return 'Take back the last choice.';
  const skill = skillFor(state, actingMember(state), action.verb);
  const aimed = [skill.name, targetOf(state, skill, action)?.name].filter(Boolean).join(' ');
  return `${aimed}: ${previewSkill(state, action).text}.`;
}

export function previewSkill(state: CampaignState, action: Action): Preview {
  const { events, targets, damage, kills, missChance } = trialOf(fight, state, action);
  const isSweep = targets > 1;
  const chance = missChance > 0 && !isSweep ? `${100 - missChance}% ` : '';
  const outcome = events.some((event) => event.type === 'revived') ? ': revives' : killsText(kills);
  const parts = [
    targets > 0 && `${chance}hit ${damage}${isSweep ? ' in all' : ''}${outcome}`,
    ...new Set(events.map((event) => sideEffect(event, actingMember(state).who))),
    isSweep && missChance > 0 && 'may miss',
  ];
  return { text: parts.filter(Boolean).join(', ') || 'unhurt', kills, events };
}

function sideEffect(event: CampaignEvent, actor: Identity): string | false {
  if (event.type === 'status') return event.by.is(actor) && statusTag(event.status, event.amount);
  if (event.type === 'heal') return event.by.is(actor) && `heal ${event.amount}`;
  if (event.type === 'suffered') return `take ${event.damage}`;
  return event.type === 'cured' && 'cure';
}
