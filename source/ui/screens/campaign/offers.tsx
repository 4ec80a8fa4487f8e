import type { ComponentType, ReactElement } from 'react';
import type { Offer } from '../../../campaign/content';
import type { CampaignFrame } from '../../../campaign/frame';
import { lackFor } from '../../../campaign/gains';
import { goodsOf } from '../../../campaign/goods';
import { sceneAt } from '../../../campaign/places';
import type { CampaignState } from '../../../campaign/state';
import {
  describeGoods,
  describeStores,
  effectsOfGoods,
  LACKS,
  nameOfGoods,
  remarkOnLesson,
} from '../../../text/campaign/goods';
import { defineStatuses } from '../../../text/campaign/statuses';
import { Lines } from '../../components/lines';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { fit, type Line, paragraphs, span, widest } from '../../draw/line';
import { spriteOf } from '../../pictures/sprites';
import { actions } from '../../store/store';
import { LogPane } from '../dungeon/log-pane';
import { headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { sightOfOffer } from './sights';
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
const DETAIL_ROWS = 5;
const OFFERS_HEIGHT = 11;

/** A reward, a lesson, an event, a camp or a shop. */
export function offersScreen(wording: Wording): ComponentType<SceneProps<CampaignFrame>> {
  return ({ scene }) => <OffersScreen scene={scene} {...wording} />;
}

function remarkOn(state: CampaignState, offer: Offer): string {
  const [lack, goods] = [lackFor(state, offer), goodsOf(state.content, offer.id)];
  if (lack) return LACKS[lack];
  if ('pupil' in goods) return remarkOnLesson(state, goods);
  return state.relics.includes(offer.id) ? 'You have it already; copies add up.' : '';
}

function OffersScreen({ scene, title, leave, prop }: SceneProps<CampaignFrame> & Wording): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const { state } = scene.moment.frame;
  const { content, offers, phase } = state;
  const event = phase === 'event' ? sceneAt(state, state.position) : undefined;
  const nameOf = ({ id }: Offer): string => nameOfGoods(goodsOf(content, id));
  const nameWidth = widest(offers.map(nameOf)) + 2;

  const list = useList<Offer | typeof LEAVE>({
    items: [...offers, LEAVE],
    initial: phase === 'shop' ? offers.length : 0,
    resetKey: scene.turn,
    width,
    line(offer): Line {
      if (offer === LEAVE) return [leave];
      const parts = [
        fit(nameOf(offer), nameWidth),
        offer.price > 0 ? `${String(offer.price).padStart(3)}  ` : '',
        describeGoods(state, offer.id),
      ];
      return parts.map((part, index) =>
        span(part, lackFor(state, offer) ? 'quiet' : (['strong', 'gold'] as const)[index]),
      );
    },
    onSelect(offer) {
      if (offer === LEAVE) actions.act(LEAVE);
      else if (lackFor(state, offer)) actions.notify(remarkOn(state, offer));
      else actions.act(`take ${offers.indexOf(offer) + 1}`);
    },
  });
  const marked = list.marked === LEAVE ? undefined : list.marked;
  const goods = marked && goodsOf(content, marked.id);
  const cost = event && marked?.price ? `Pay ${marked.price} treasure. ` : '';
  const details = goods
    ? [
        ...paragraphs([`${cost}${describeGoods(state, goods.id)} ${remarkOn(state, marked)}`], width),
        ...paragraphs(defineStatuses(effectsOfGoods(state, goods)), width, 'quiet'),
      ]
    : [];
  const story = event ? [...paragraphs([event.text], width, 'a'), []] : [];
  const listRows = story.length + offers.length + 1;
  const height = Math.min(body.height - LEAST_TOP, Math.max(OFFERS_HEIGHT, listRows + DETAIL_ROWS + 2));
  const detailRows = height - listRows - 2;
  const top = Math.max(LEAST_TOP, Math.min(body.height - height - LOG_HEIGHT, body.height >> 1));
  const sights = [
    spriteOf('props', event?.picture ?? prop),
    ...(marked ? [sightOfOffer(state, marked)] : []),
  ];
  return (
    <Screen
      {...headingOf(scene)}
      about={`Relics${content.growth ? ' and lessons' : ''} last for the whole run${content.uniqueRelics ? '' : ', and every copy counts'}.`}
      bindings={{
        ...list.bindings,
        ...sheetBindings(scene),
        // Only what can be come back to is left by Esc.
        back: phase === 'shop' || phase === 'camp' ? () => actions.act(LEAVE) : undefined,
      }}
    >
      <Stall
        scene={scene}
        sights={[...new Set(sights)]}
        foremost={goods && 'pupil' in goods ? goods.pupil.id : undefined}
        width={body.width}
        height={top}
      />
      <Pane
        title={event?.name ?? title}
        note={describeStores(state)[0]}
        tone="bright"
        width={body.width}
        height={height}
        lines={story}
      >
        {list.element}
        <Lines
          lines={details.length >= detailRows ? details : [[], ...details]}
          width={width}
          height={detailRows}
        />
      </Pane>
      <LogPane scene={scene} width={body.width} height={body.height - height - top} />
    </Screen>
  );
}
