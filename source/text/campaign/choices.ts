import { hasOpenFloors, partySizeOf } from '../../campaign/model/features';
import { lairAt, mapEventAt, type Place, routeTo } from '../../campaign/map/places';
import type { Hero } from '../../campaign/model/bodies';
import { type Content, lookUp } from '../../campaign/model/content';
import { scaled } from '../../campaign/model/moves';
import { type CampaignState, memberOfClass } from '../../campaign/model/state';
import { goodsOf } from '../../campaign/rewards/goods';
import { at } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { type Point, TILE } from '../../dungeon/level';
import { capitalised, counted } from '../words';
import { describeMove } from './effects';
import { describeGoods, nameOfGoods, remarkOnLesson } from './goods';
import { tileName } from './tiles';

/** A place on a floor of tiles. */
export function describePlace(state: CampaignState, place: Place): string {
  const { content } = state;
  const pupil = pupilAt(state, place);
  const gamble = place.tile === TILE.trap && `a gamble, ${content.trap?.harmChance}% wounds or else treasure`;
  const about = namesAt(state, place).join(', ') || gamble;
  // Where torches count, steps don't.
  const remark = hasOpenFloors(content)
    ? pupil && `a lesson for ${pupil.name}`
    : counted(routeTo(state, place).length, 'step');
  return `${capitalised(tileName(place.tile))}${remark ? `, ${remark}` : ''}${about ? `: ${about}` : ''}`;
}

/** The monsters that wait at a place, or the name of its event. */
export function namesAt(state: CampaignState, point: Point): string[] {
  const lair = lairAt(state, point);
  if (!lair) return [mapEventAt(state, point)?.name ?? []].flat();
  const { group, twist } = lair;
  return group.map(
    (id, index) => (index === 0 && twist ? `${twist.name} ` : '') + lookUp(state.content.monsters, id).name,
  );
}

/** The member for whom a win at this place is a lesson, while that member lives. */
export function pupilAt(state: CampaignState, point: Point): Hero | undefined {
  return memberOfClass(state, lairAt(state, point)?.pupil ?? '');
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
  const about = skills.map(
    ({ name, aim, effects }) =>
      `${name}, ${describeMove(content, { aim, effects: scaled(effects, power) })}.`,
  );
  return `${capitalised(action.verb)} ${hero} the ${capitalised(id)}, health ${health}, power ${power}. ${about.join(' ')}`;
}

export function partySizeInWords(content: Content): string {
  return at(['one', 'two', 'three', 'four', 'five'], partySizeOf(content) - 1);
}
