import type { ComponentType, ReactElement } from 'react';
import { mapEventAt } from '../../../campaign/map/places';
import type { Offer } from '../../../campaign/model/content';
import { hasLessons, hasRelicCopies, hasRoutes } from '../../../campaign/model/features';
import type { CampaignState } from '../../../campaign/model/state';
import { goodsOf, lackFor } from '../../../campaign/rewards/goods';
import type { CampaignFrame } from '../../../campaign/rules';
import { at, clamp, sum } from '../../../core/lists';
import { defineStatuses } from '../../../text/campaign/effects';
import {
  describeGoods,
  effectsOfGoods,
  LACKS,
  nameOfGoods,
  remarkOnLesson,
  suppliesOf,
} from '../../../text/campaign/goods';
import { describeTorches } from '../../../text/campaign/route';
import { type Message, say } from '../../../text/words';
import { fit, type Line, lineWidth, paragraphs, span, widest, wrap } from '../../graphics/line';
import { pictureSprite } from '../../graphics/sprites';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { LIST_INDENT, useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { actions } from '../../store/store';
import { LogPane } from '../dungeon/log-pane';
import { headingOf, pageBindings, type SceneProps, useCutNote } from '../dungeon/scene';
import { Screen } from '../screen';
import { offerSprite, PlaceView, useWidthUnderPlace } from './place-view';

interface Wording {
  readonly title: string;
  readonly leave: string;
  /** The sprite that the party stands before. */
  readonly prop: string;
}

const LEAVE = 'leave';
const LEAST_TOP = 7;
const LOG_ROWS = { least: 4, most: 12 };
const LEAST_DETAILS = 3;

/** A reward, a lesson, an event, a camp or a shop. */
export function offersScreen(wording: Wording): ComponentType<SceneProps<CampaignFrame>> {
  return ({ scene }) => <OffersScreen scene={scene} {...wording} />;
}

function remarkOn(state: CampaignState, offer: Offer): string {
  const [lack, goods] = [lackFor(state, offer), goodsOf(state.content, offer.id)];
  if (lack === 'torches' && hasRoutes(state.content)) return `${LACKS[lack]} ${describeTorches(state)}`;
  if (lack) return LACKS[lack];
  if ('pupil' in goods) return remarkOnLesson(state, goods);
  return state.relics.includes(offer.id) ? 'You have it already; copies add up.' : '';
}

let shelf: readonly string[] = [];

/** What is left in a shop keeps its number after a purchase, even one that led to another screen and back. */
function shopNumber(offers: readonly Offer[], id: string): number {
  const ids = [...offers.map((offer) => offer.id), LEAVE];
  if (!ids.every((each) => shelf.includes(each))) shelf = ids;
  return shelf.indexOf(id) + 1;
}

function OffersScreen({ scene, title, leave, prop }: SceneProps<CampaignFrame> & Wording): ReactElement {
  const body = useBody();
  const outer = useWidthUnderPlace();
  const { width } = inside({ ...body, width: outer });
  const { state } = scene.moment.frame;
  const { content, offers, phase } = state;
  const event = phase === 'event' ? mapEventAt(state, state.position) : undefined;
  const nameOf = ({ id, price }: Offer): string =>
    nameOfGoods(goodsOf(content, id)) + (event && price > 0 ? `, for ${price}` : '');
  const nameWidth = widest(offers.map(nameOf)) + 2;

  const headOf = (offer: Offer): Line => [
    span(fit(nameOf(offer), nameWidth), lackFor(state, offer) ? 'quiet' : 'strong'),
    span(
      !event && offer.price > 0 ? `${String(offer.price).padStart(3)}  ` : '',
      lackFor(state, offer) ? 'quiet' : 'gold',
    ),
  ];
  const textOf = (offer: Offer): Message =>
    say(describeGoods(state, offer.id), lackFor(state, offer) && 'quiet');
  const linesOf = (offer: Offer): Line[] =>
    wrap(textOf(offer), width - LIST_INDENT - lineWidth(headOf(offer)), 0);
  const story = event ? [...paragraphs([event.text], width, 'a'), []] : [];
  const wrappedRows = story.length + sum(offers, (offer) => linesOf(offer).length) + 1;
  // Where the whole of every offer has no room, each gets one line, and the marked one is told in full below.
  const isWrapped = wrappedRows + LEAST_DETAILS + 2 <= body.height - LEAST_TOP;
  const listRows = isWrapped ? wrappedRows : story.length + offers.length + 1;

  const list = useList<Offer | typeof LEAVE>({
    items: [...offers, LEAVE],
    initial:
      phase === 'shop'
        ? offers.length
        : [...offers.map((offer) => lackFor(state, offer)), undefined].findIndex((lack) => !lack),
    resetKey: scene.turn,
    numberOf:
      phase === 'shop' ? (offer) => shopNumber(offers, offer === LEAVE ? offer : offer.id) : undefined,
    width,
    line: (offer) =>
      offer === LEAVE
        ? [leave]
        : [...headOf(offer), ...(isWrapped ? at(linesOf(offer), 0) : [textOf(offer)])],
    below: (offer) =>
      offer === LEAVE || !isWrapped
        ? []
        : linesOf(offer)
            .slice(1)
            .map((line) => [' '.repeat(lineWidth(headOf(offer))), ...line]),
    onSelect(offer) {
      if (offer === LEAVE) actions.act(LEAVE);
      else if (lackFor(state, offer)) actions.notify(remarkOn(state, offer));
      else actions.act(`take ${offers.indexOf(offer) + 1}`);
    },
  });
  const marked = list.marked === LEAVE ? undefined : list.marked;
  const goods = marked && goodsOf(content, marked.id);
  const detailsInFull = (offer: Offer): Message[] => {
    const remarks = [
      !isWrapped && linesOf(offer).length > 1 && textOf(offer).text,
      event && offer.price > 0 && `Pay ${offer.price} treasure.`,
      remarkOn(state, offer),
    ].filter(Boolean);
    const words = defineStatuses(effectsOfGoods(state, goodsOf(content, offer.id)));
    return [
      ...(remarks.length > 0 ? [say(remarks.join(' '))] : []),
      ...words.map((text) => say(text, 'quiet')),
    ];
  };
  const detailsOf = (offer: Offer): Line[] =>
    detailsInFull(offer).flatMap((message) => wrap(message, width, 0));
  const details = marked ? detailsOf(marked) : [];
  const needed = listRows + Math.max(0, ...offers.map((offer) => detailsOf(offer).length)) + 3;
  const top = clamp(body.height - needed - LOG_ROWS.least, LEAST_TOP, body.height >> 1);
  const height = body.height - top - clamp(body.height - top - needed, 0, LOG_ROWS.most);
  const detailRows = height - listRows - 2;
  const isCut =
    details.length > detailRows || (!isWrapped && offers.some((offer) => linesOf(offer).length > 1));
  const note = useCutNote(isCut, suppliesOf(state, true).join(' '));
  const props = [
    pictureSprite('props', event?.picture ?? prop),
    ...(marked ? [offerSprite(state, marked)] : []),
  ];
  // Only what can be come back to is left by Esc.
  const mayReturn = phase === 'shop' || phase === 'camp';
  return (
    <Screen
      {...headingOf(scene)}
      about={`Relics${hasLessons(content) ? ' and lessons' : ''} last for the whole run${hasRelicCopies(content) ? ', and every copy counts' : ''}.`}
      bindings={{
        ...list.bindings,
        ...pageBindings(scene, marked && details.length > detailRows ? detailsInFull(marked) : []),
        back: mayReturn ? () => actions.act(LEAVE) : undefined,
      }}
      labels={{ back: mayReturn ? 'leave' : 'menu' }}
    >
      <PlaceView
        scene={scene}
        props={[...new Set(props)]}
        foremost={goods && 'pupil' in goods ? goods.pupil.id : undefined}
        rows={top}
      >
        <Pane
          title={event?.name ?? title}
          note={note}
          tone="bright"
          width={outer}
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
        <LogPane scene={scene} width={outer} height={body.height - height - top} />
      </PlaceView>
    </Screen>
  );
}
