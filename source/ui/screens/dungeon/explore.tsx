import { type ReactElement, useMemo, useState } from 'react';
import { TILE } from '../../../dungeon/level';
import { placesOf } from '../../../rulesets/descent/places';
import { hasMoreToFind } from '../../../rulesets/descent/sight';
import { describePlace } from '../../../text/dungeon/choices';
import { goalOf } from '../../../text/dungeon/rules';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { actions } from '../../store/store';
import { lowerPaneSize, MapView } from './map-view';
import { headingOf, type Scene, sheetBindings } from './scene';

export function ExploreScreen({ scene }: { readonly scene: Scene }): ReactElement {
  const { state, actions: legal } = scene.moment.frame;
  const [isChoosing, setChoosing] = useState(false);
  if (isChoosing) return <PlacePicker scene={scene} close={() => setChoosing(false)} />;
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${goalOf(state)}`}
      labels={{ back: 'menu' }}
      bindings={{
        move: (verb) => actions.act({ verb }),
        // In a campaign every fight is a choice, so with all in sight the player picks where to go.
        explore: () =>
          state.campaign && !hasMoreToFind(state) ? setChoosing(true) : actions.act({ verb: 'explore' }),
        go: legal.includes('go 1') && (() => setChoosing(true)),
        ...sheetBindings(scene),
      }}
    >
      <MapView scene={scene} />
    </Screen>
  );
}

function PlacePicker({ scene, close }: { readonly scene: Scene; readonly close: () => void }): ReactElement {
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
    initial: places.findIndex(({ place }) => place.tile !== TILE.shop || !state.campaign?.stock),
    ...inside(size),
    line: ({ text }) => [text],
    onSelect({ target }) {
      close();
      actions.act({ verb: 'go', target });
    },
  });
  return (
    <Screen
      {...headingOf(scene)}
      about="Choose a place, and the party walks there by the safest way."
      bindings={{ ...list.bindings, back: close }}
      labels={{ select: 'go' }}
    >
      <MapView scene={scene} marked={list.marked?.place}>
        <Pane title="Go to" note={list.pageNote} {...size}>
          {list.element}
        </Pane>
      </MapView>
    </Screen>
  );
}
