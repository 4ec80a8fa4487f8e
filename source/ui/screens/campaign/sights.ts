import { lairAt, mapEventAt, type Place } from '../../../campaign/map/places';
import type { Offer, Outcome } from '../../../campaign/model/content';
import type { CampaignState } from '../../../campaign/model/state';
import { goodsOf } from '../../../campaign/rewards/goods';
import { tileName } from '../../../text/campaign/tiles';
import { type Sprite, spriteOf } from '../../graphics/sprites';
import { monsterSprite } from '../dungeon/figures';

const OUTCOME_PROPS: Readonly<Partial<Record<Outcome['does'], string>>> = {
  heal: 'potion',
  grow: 'sword',
  power: 'sword',
  raise: 'ankh',
  treasure: 'chest',
  torches: 'torch',
  relic: 'relic',
  reward: 'relic',
  lesson: 'scroll',
};

/** A deal looks like the first good that comes of it. */
export function sightOfOffer({ content }: CampaignState, { id }: Offer): Sprite {
  const goods = goodsOf(content, id);
  if ('pupil' in goods) return spriteOf('skills', goods.skill.verb);
  if (!('outcomes' in goods)) return spriteOf('relics', id);
  const props = goods.outcomes.map(({ does, amount }) => amount > 0 && OUTCOME_PROPS[does]);
  return spriteOf('props', props.find(Boolean) || 'event');
}

/** Who or what waits at a place. */
export function sightsAt(state: CampaignState, place: Place): Sprite[] {
  const monsters = lairAt(state, place)?.group.slice(0, 2).map(monsterSprite);
  return monsters ?? [spriteOf('props', mapEventAt(state, place)?.picture ?? tileName(place.tile))];
}
