import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { CampaignFrame } from '../../../campaign/frame';
import { placesOf } from '../../../campaign/places';
import { hasMoreToFind } from '../../../campaign/sight';
import { TILE } from '../../../campaign/tiles';
import type { Point } from '../../../dungeon/level';
import { describePlace } from '../../../text/campaign/choices';
import { heldRelics } from '../../../text/campaign/goods';
import { counted } from '../../../text/words';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { type Line, paragraphs } from '../../draw/line';
import { legendLines } from '../../draw/map';
import { actions } from '../../store/store';
import { lowerPaneSize, MapView } from '../dungeon/map-view';
import { headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';

type Props = SceneProps<CampaignFrame>;

export function ExploreScreen({ scene }: Props): ReactElement {
  const { state, actions: legal } = scene.moment.frame;
  const [isChoosing, setChoosing] = useState(false);
  if (isChoosing) return <PlacePicker scene={scene} close={() => setChoosing(false)} />;
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${state.content.goal}`}
      labels={{ back: 'menu' }}
      bindings={{
        move: actions.act,
        // Every fight is a choice, so with all in sight the player picks where to go.
        explore: () => (hasMoreToFind(state) ? actions.act('explore') : setChoosing(true)),
        go: legal.includes('go 1') && (() => setChoosing(true)),
        ...sheetBindings(scene),
      }}
    >
      <CampaignMap scene={scene} />
    </Screen>
  );
}

export function CampaignMap(
  props: Props & { readonly marked?: Point; readonly children?: ReactNode },
): ReactElement {
  const { game, moment } = props.scene;
  const names = heldRelics(moment.frame.state).map(({ name }) => name);
  const relics =
    names.length > 0
      ? `${counted(names.length, 'relic')} (p lists all): ${names.join(', ')}`
      : 'No relics yet.';
  const notes = (width: number): Line[] => [
    ...legendLines(game.words.tiles, width),
    [],
    ...paragraphs([relics], width),
  ];
  return <MapView {...props} sideWidth={34} notes={notes} />;
}

function PlacePicker({ scene, close }: Props & { readonly close: () => void }): ReactElement {
  const { state } = scene.moment.frame;
  const size = lowerPaneSize(useBody());
  const places = useMemo(
    () =>
      placesOf(state).map((place, index) => ({
        place,
        target: index + 1,
        text: describePlace(state, place),
      })),
    [state],
  );
  const list = useList({
    items: places,
    // Enter alone should lead onwards, not back to a shop that was already seen.
    initial: places.findIndex(({ place }) => place.tile !== TILE.shop || !state.stock),
    ...inside(size),
    line: ({ text }) => [text],
    onSelect({ target }) {
      close();
      actions.act(`go ${target}`);
    },
  });
  return (
    <Screen
      {...headingOf(scene)}
      about="Choose a place, and the party walks there by the safest way."
      bindings={{ ...list.bindings, back: close }}
      labels={{ select: 'go' }}
    >
      <CampaignMap scene={scene} marked={list.marked?.place}>
        <Pane title="Go to" note={list.pageNote} {...size}>
          {list.element}
        </Pane>
      </CampaignMap>
    </Screen>
  );
}
