import type { ReactElement } from 'react';
import type { CampaignEvent } from '../../../campaign/model/events';
import type { CampaignFrame } from '../../../campaign/rules';
import { describeGoods } from '../../../text/campaign/goods';
import { say } from '../../../text/words';
import { wrap } from '../../graphics/line';
import { spriteOf } from '../../graphics/sprites';
import { inside, Pane } from '../../kit/pane';
import { headingOf, type Scene, type SceneProps, sheetBindings } from '../dungeon/scene';
import { Screen, useBody } from '../screen';
import { Stall, useRoomUnderStall } from './stall';

function eventsOf({ moment }: Scene<CampaignFrame>): readonly CampaignEvent[] {
  return moment.events as readonly CampaignEvent[];
}

/** Whether the last choice left something to chance, which the player has yet to be told. */
export function hasOutcome(scene: Scene<CampaignFrame>): boolean {
  return eventsOf(scene).some(({ type }) => type === 'gamble' || type === 'found' || type === 'forfeited');
}

/** What came of an event, with what a relic that was found does. */
export function OutcomeScreen({
  scene,
  close,
}: SceneProps<CampaignFrame> & { readonly close: () => void }): ReactElement {
  const body = useBody();
  const size = { width: useRoomUnderStall(), height: body.height >> 1 };
  const { state } = scene.moment.frame;
  const names = eventsOf(scene).flatMap((event) => (event.type === 'found' ? event.name : []));
  const found = state.content.relics.filter(({ name }) => names.includes(name));
  const messages = [
    ...scene.game.words.log(scene.moment.events),
    ...found.flatMap(({ id, name }) => [say(''), say(`${name}: ${describeGoods(state, id)}`, 'a')]),
  ];
  const sights =
    found.length > 0
      ? found.slice(0, 2).map(({ id }) => spriteOf('relics', id))
      : [spriteOf('props', 'dice')];
  return (
    <Screen
      {...headingOf(scene)}
      about="The party's page lists all the relics, with what they do."
      bindings={{ select: close, ...sheetBindings(scene), back: close }}
      labels={{ select: 'go on' }}
    >
      <Stall scene={scene} sights={sights} rows={body.height - size.height}>
        <Pane
          title="What came of it"
          tone="bright"
          {...size}
          lines={messages.flatMap((message) => wrap(message, inside(size).width))}
        />
      </Stall>
    </Screen>
  );
}
