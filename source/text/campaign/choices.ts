import { targetOf } from '../../campaign/fight/turns';
import { lairAt, mapEventAt, type Place, routeTo } from '../../campaign/map/places';
import { type Content, lookUp } from '../../campaign/model/content';
import type { CampaignEvent } from '../../campaign/model/events';
import { hasOpenFloors, keepsFirstWording } from '../../campaign/model/features';
import { skillFor } from '../../campaign/model/skills';
import { type CampaignState, type Lair, memberOfClass } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { campaignFight } from '../../campaign/rules';
import { at, sum } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import type { Identity } from '../../dungeon/combatant';
import { TILE } from '../../dungeon/level';
import { actingMember } from '../../dungeon/state';
import { killsText, type Preview, trialOf, UNHURT } from '../dungeon/preview';
import type { ChoiceText } from '../dungeon/words';
import { capitalised, counted } from '../words';
import { describeLimit, describeSkill, focusTag, statusTag } from './effects';
import { describeGoods, nameOfGoods, remarkOnLesson } from './goods';
import { tileName } from './tiles';

export function describePlace(state: CampaignState, place: Place): string {
  const { content } = state;
  const lair = lairAt(state, place);
  const pupil = lair?.pupil && memberOfClass(state, lair.pupil);
  const gamble = place.tile === TILE.trap && `a gamble, ${content.trap?.harmChance}% wounds or else treasure`;
  const about = lair ? namesIn(content, lair).join(', ') : (mapEventAt(state, place)?.name ?? gamble);
  // Where torches count, steps don't.
  const remark = hasOpenFloors(content)
    ? pupil && `a lesson for ${pupil.name}`
    : counted(routeTo(state, place).length, 'step');
  return `${capitalised(tileName(place.tile))}${remark ? `, ${remark}` : ''}${about ? `: ${about}` : ''}`;
}

export function namesIn({ monsters }: Content, { group, twist }: Lair): string[] {
  return group.map((id, index) => (index === 0 && twist ? `${twist.name} ` : '') + lookUp(monsters, id).name);
}

export function describeOfferChoice(state: CampaignState, action: Action): string {
  if (action.verb === 'leave') return 'Leave.';
  const { id, price } = at(state.offers, indexOf(action));
  const goods = goodsOf(state.content, id);
  const remark = 'pupil' in goods ? ` ${remarkOnLesson(state, goods)}` : '';
  return `${nameOfGoods(goods)}${price > 0 ? `, for ${price}` : ''}. ${describeGoods(state, id)}${remark}`;
}

export function describeMusterChoice({ content }: CampaignState, action: Action): string {
  if (action.verb === 'begin') return `Begin the ${content.name.toLowerCase()}.`;
  const { id, hero, health, power, skills } = at(content.classes, indexOf(action));
  const about = skills.map((skill) => `${describeSkill(content, skill, power)}.`).join(' ');
  return `${capitalised(action.verb)} ${hero} the ${capitalised(id)}, health ${health}, power ${power}. ${about}`;
}

export function skillMove(state: CampaignState, action: Action): ChoiceText {
  const skill = skillFor(state, actingMember(state), action.verb);
  return {
    name: skill.name,
    target: targetOf(state, skill, action)?.name,
    effect: previewSkill(state, action, keepsFirstWording(state.content)).text,
    cost: skill.cost ? describeLimit(skill).trim() : undefined,
  };
}

/** A bare preview gives only the number of the member's own blows. */
export function previewSkill(state: CampaignState, action: Action, isBare: boolean = false): Preview {
  const { events, targets, damage, kills, missChance } = trialOf(campaignFight, state, action);
  const isSweep = targets > 1;
  const chance = missChance > 0 && !isSweep ? `${100 - missChance}% ` : '';
  const { who } = actingMember(state);
  const isStruck = (other: Identity): boolean =>
    events.some((event) => event.type === 'attack' && event.by.is(who) && event.who.is(other));
  const falls = (other: Identity): boolean =>
    events.some((event) => event.type === 'fell' && event.who.is(other));
  const revives = events.some(
    (event) => event.type === 'revived' && isStruck(event.who) && !falls(event.who),
  );
  const outcome = revives ? ': revives' : killsText(kills);
  const harm = sum(events, (event) =>
    (event.type === 'attack' || event.type === 'suffered') && event.who.side === 'monsters'
      ? event.damage
      : 0,
  );
  // Relics and blasts, which the member's own blows set off or which need none.
  const more = harm > damage ? `${targets > 0 ? ' +' : 'sets off '}${harm - damage}` : '';
  const blow =
    targets === 0
      ? ''
      : damage === 0 && !isBare
        ? 'blocked'
        : `${chance}hit ${damage}${isSweep ? ' in all' : ''}`;
  const parts = [
    blow + (isBare ? '' : more) + outcome,
    ...new Set(events.map((event) => sideEffect(event, who))),
    isSweep && missChance > 0 && 'may miss',
  ];
  return { text: parts.filter(Boolean).join(', ') || UNHURT, kills, events };
}

function sideEffect(event: CampaignEvent, actor: Identity): string | false {
  if (event.type === 'status' && event.by.side === 'monsters')
    return `${event.who.side === 'party' ? 'all get' : 'feeds'} ${statusTag(event.status, event.amount)}`;
  if (event.type === 'status') return event.by.is(actor) && statusTag(event.status, event.amount);
  if (event.type === 'heal') return event.by.is(actor) && `heal ${event.amount}`;
  if (event.type === 'focus') return event.by.is(actor) && focusTag(event.amount);
  if (event.type === 'stripped') return 'strip';
  if (event.type === 'suffered') return event.who.side === 'party' && `take ${event.damage}`;
  return event.type === 'cured' && 'cure';
}
