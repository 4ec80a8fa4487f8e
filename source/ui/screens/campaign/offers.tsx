import type { ComponentType, ReactElement } from 'react';
import type { Offer } from '../../../campaign/content';
import type { CampaignFrame } from '../../../campaign/frame';
import { canTake, goodsOf } from '../../../campaign/offers';
import { describeGoods } from '../../../text/campaign/goods';
import { defineStatuses } from '../../../text/campaign/statuses';
import { Lines } from '../../components/lines';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { fit, type Line, paragraphs, span, widest } from '../../draw/line';
import { actions } from '../../store/store';
import { LogPane } from '../dungeon/log-pane';
import { headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { Stall } from './stall';

interface Wording {
  readonly title: string;
  readonly leave: string;
  /** The sprite that the party stands before. */
  readonly prop: string;
}

const LEAVE = 'leave';
const LEAST_TOP = 7;
const LOG_HEIGHT = 4;
const OFFERS_HEIGHT = 11;

/** A reward, a camp or a shop. */
export function offersScreen(wording: Wording): ComponentType<SceneProps<CampaignFrame>> {
  return ({ scene }) => <OffersScreen scene={scene} {...wording} />;
}

function OffersScreen({ scene, title, leave, prop }: SceneProps<CampaignFrame> & Wording): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const { state } = scene.moment.frame;
  const { content, offers, relics: held } = state;
  const nameWidth = widest(offers.map(({ id }) => goodsOf(content, id).name)) + 2;
  const whyNot = (offer: Offer): string =>
    offer.price > state.party.treasure ? 'You have too little treasure.' : 'Nobody has fallen.';

  const remarkOn = (offer: Offer): string =>
    !canTake(state, offer)
      ? whyNot(offer)
      : held.includes(offer.id)
        ? 'You have it already; copies add up.'
        : '';

  const list = useList<Offer | typeof LEAVE>({
    items: [...offers, LEAVE],
    initial: state.phase === 'shop' ? offers.length : 0,
    resetKey: scene.turn,
    width,
    line(offer): Line {
      if (offer === LEAVE) return [leave];
      const parts = [
        fit(goodsOf(content, offer.id).name, nameWidth),
        offer.price > 0 ? `${String(offer.price).padStart(3)}  ` : '',
        describeGoods(content, offer.id),
      ];
      return parts.map((part, index) =>
        span(part, canTake(state, offer) ? (['strong', 'gold'] as const)[index] : 'quiet'),
      );
    },
    onSelect(offer) {
      if (offer === LEAVE) actions.act(LEAVE);
      else if (canTake(state, offer)) actions.act(`take ${offers.indexOf(offer) + 1}`);
      else actions.notify(whyNot(offer));
    },
  });
  const marked = list.marked === LEAVE ? undefined : list.marked;
  const relic = marked && goodsOf(content, marked.id);
  const words = relic && 'effects' in relic ? defineStatuses(relic.effects) : [];
  const details = marked
    ? paragraphs([`${describeGoods(content, marked.id)} ${remarkOn(marked)}`, ...words], width)
    : [];
  const top = Math.max(LEAST_TOP, Math.min(body.height - OFFERS_HEIGHT - LOG_HEIGHT, body.height >> 1));
  return (
    <Screen
      {...headingOf(scene)}
      about="Relics last for the whole run, and every copy counts."
      bindings={{
        ...list.bindings,
        ...sheetBindings(scene),
        back: state.phase === 'reward' ? undefined : () => actions.act(LEAVE),
      }}
    >
      <Stall scene={scene} prop={prop} offer={marked} width={body.width} height={top} />
      <Pane title={title} tone="bright" width={body.width} height={OFFERS_HEIGHT}>
        {list.element}
        <Lines lines={details.length > 2 ? details : [[], ...details]} width={width} height={3} />
      </Pane>
      <LogPane scene={scene} width={body.width} height={body.height - OFFERS_HEIGHT - top} />
    </Screen>
  );
}
