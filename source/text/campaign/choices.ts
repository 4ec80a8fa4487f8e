import { hasOpenFloors, partySizeOf } from '../../campaign/model/features';
import { lairAt, mapEventAt, type Place, routeTo } from '../../campaign/map/places';
import { type Content, lookUp } from '../../campaign/model/content';
import { type CampaignState, type Lair, memberOfClass } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { TILE } from '../../dungeon/level';
import { capitalised, counted } from '../words';
import { describeSkill } from './effects';
import { describeGoods, nameOfGoods, remarkOnLesson } from './goods';
import { tileName } from './tiles';

/** A place on a floor of tiles. */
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
  const remark = 'pupil' in goods ? ` ${remarkOnLesson(state, goods, true)}` : '';
  return `${nameOfGoods(goods)}${price > 0 ? `, for ${price}` : ''}. ${describeGoods(state, id)}${remark}`;
}

export function describeMusterChoice({ content }: CampaignState, action: Action): string {
  if (action.verb === 'begin')
    return content.name.includes(' ') ? `Begin ${content.name}.` : `Begin the ${content.name.toLowerCase()}.`;
  const { id, hero, health, power, skills } = at(content.classes, indexOf(action));
  const about = skills.map((skill) => `${describeSkill(content, skill, power)}.`).join(' ');
  return `${capitalised(action.verb)} ${hero} the ${capitalised(id)}, health ${health}, power ${power}. ${about}`;
}

export function partySizeInWords(content: Content): string {
  return at(['one', 'two', 'three', 'four', 'five'], partySizeOf(content) - 1);
}
