import { remember } from '../core/lists';
import type { Content, Offer, Relic } from './content';
import type { MapEvent, Outcome } from './features';
import { type Lesson, lessonsOf } from './lessons';

/** A service, or a choice in an event. */
export interface Deal {
  readonly id: string;
  readonly name: string;
  readonly outcomes: readonly Outcome[];
}

/** All that can be on offer. */
export type Goods = Relic | Deal | Lesson;

const catalogues = new WeakMap<Content, Map<string, Goods>>();

export function allGoods(content: Content): ReadonlyMap<string, Goods> {
  return remember(catalogues, content, () => {
    const goods: Goods[] = [
      ...content.relics,
      ...content.services.map(({ id, name, ...outcome }) => ({ id, name, outcomes: [outcome] })),
      ...(content.scenes ?? []).flatMap(optionsOf),
      ...content.classes.flatMap(lessonsOf),
    ];
    return new Map(goods.map((each) => [each.id, each]));
  });
}

export function goodsOf(content: Content, id: string): Goods {
  const goods = allGoods(content).get(id);
  if (!goods) throw new RangeError(`The campaign has nothing called "${id}"`);
  return goods;
}

export function optionsOf({ id, options }: MapEvent): (Deal & Offer)[] {
  return options.map((option, index) => ({ ...option, id: `${id}-${index + 1}` }));
}
