import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Offer } from '../../../dungeon/state';
import { RELIC_BY_ID } from '../../../rulesets/descent/catalogue';
import { campaignOf } from '../../../rulesets/descent/holdings';
import { canTake } from '../../../rulesets/descent/offers';
import { describeGoods, goodsName } from '../../../text/dungeon/effects';
import { defineStatuses, relicNames } from '../../../text/dungeon/explain';
import { Lines } from '../../components/lines';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { NOBODY, partyLines } from '../../draw/combatants';
import { fit, type Line, paragraphs, span, widest } from '../../draw/line';
import { actions } from '../../store/store';
import { LogPane } from './log-pane';
import { headingOf, type Scene, sheetBindings } from './scene';

const TEXTS: Readonly<Record<string, { title: string; leave: string }>> = {
  reward: { title: 'Your reward: choose one relic', leave: 'Take nothing' },
  camp: { title: 'A camp: choose one thing to do', leave: 'Come back later' },
  shop: { title: 'A shop: one of each', leave: 'Leave' },
};

const LEAVE = 'leave';
const PARTY = { width: 40, height: 7 };
const OFFERS_HEIGHT = 11;

/** A reward, a camp or a shop. */
export function OffersScreen({
  scene,
  turn,
}: {
  readonly scene: Scene;
  readonly turn: number;
}): ReactElement {
  const body = useBody();
  const { width } = inside(body);
  const { frame } = scene.moment;
  const { state } = frame;
  const { offers, relics: held } = campaignOf(state);
  const { title = '', leave = '' } = TEXTS[state.phase] ?? {};
  const nameWidth = widest(offers.map(({ id }) => goodsName(id))) + 2;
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
    resetKey: turn,
    width,
    line(offer): Line {
      if (offer === LEAVE) return [leave];
      const parts = [
        fit(goodsName(offer.id), nameWidth),
        offer.price > 0 ? `${String(offer.price).padStart(3)}  ` : '',
        describeGoods(offer.id),
      ];
      return parts.map((part, index) =>
        span(part, canTake(state, offer) ? (['strong', 'gold'] as const)[index] : 'quiet'),
      );
    },
    onSelect(offer) {
      if (offer === LEAVE) actions.act({ verb: LEAVE });
      else if (canTake(state, offer)) actions.act({ verb: 'take', target: offers.indexOf(offer) + 1 });
      else actions.notify(whyNot(offer));
    },
  });
  const marked = list.marked === LEAVE ? undefined : list.marked;
  const relic = marked && RELIC_BY_ID.get(marked.id);
  const words = relic && 'effects' in relic ? defineStatuses(relic.effects) : [];
  const details = marked
    ? paragraphs([`${describeGoods(marked.id)} ${remarkOn(marked)}`, ...words], width)
    : [];
  const relics = { width: body.width - PARTY.width, height: PARTY.height };

  return (
    <Screen
      {...headingOf(scene)}
      about="Relics last for the whole run, and every copy counts."
      bindings={{
        ...list.bindings,
        ...sheetBindings(scene),
        back: state.phase === 'reward' ? undefined : () => actions.act({ verb: LEAVE }),
      }}
    >
      <Pane title={title} tone="bright" width={body.width} height={OFFERS_HEIGHT}>
        {list.element}
        <Lines lines={details.length > 2 ? details : [[], ...details]} width={width} height={3} />
      </Pane>
      <Box>
        <Pane
          title="Party"
          note="health, power"
          {...PARTY}
          lines={partyLines(frame, inside(PARTY).width, NOBODY)}
        />
        <Pane
          title="Relics"
          {...relics}
          lines={paragraphs([relicNames(state).join(', ') || 'None yet.'], inside(relics).width)}
        />
      </Box>
      <LogPane
        log={scene.log}
        length={scene.logLength}
        width={body.width}
        height={body.height - OFFERS_HEIGHT - PARTY.height}
      />
    </Screen>
  );
}
