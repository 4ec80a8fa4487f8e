import { type ReactElement, useMemo } from 'react';
import type { CampaignFrame } from '../../../campaign/frame';
import { type Place, placesOf } from '../../../campaign/places';
import type { CampaignState } from '../../../campaign/state';
import { TILE } from '../../../campaign/tiles';
import { remember } from '../../../core/lists';
import type { Point } from '../../../dungeon/level';
import { describePlace } from '../../../text/campaign/choices';
import { useList } from '../../components/list';
import { inside, Pane } from '../../components/pane';
import { Screen } from '../../components/screen';
import { actions } from '../../store/store';
import { MapView, useMapLayout } from '../dungeon/map-view';
import { headingOf, type SceneProps } from '../dungeon/scene';

interface Props extends SceneProps<CampaignFrame> {
  readonly headFor: (goal: Point, go: () => void) => void;
  readonly onTile: (point: Point) => void;
  readonly close: () => void;
}

let floor = { key: '', numbers: new Map<string, number>() };

/** A place keeps the number that it was first listed with. That of the command `go N` shifts as places come and go. */
function numberOf({ rules, seed, depth }: CampaignState, { x, y }: Place): number {
  const key = `${rules} ${depth} ${seed}`;
  if (floor.key !== key) floor = { key, numbers: new Map() };
  return remember(floor.numbers, `${x},${y}`, () => floor.numbers.size + 1);
}

export function PlacePicker({ scene, headFor, onTile, close }: Props): ReactElement {
  const { state } = scene.moment.frame;
  const size = useMapLayout(state).lower;
  const places = useMemo(
    () =>
      placesOf(state).map((place, index) => ({
        place,
        command: `go ${index + 1}`,
        number: numberOf(state, place),
        text: describePlace(state, place),
      })),
    [state],
  );
  // Enter alone should lead onwards, not back to a shop that was already seen.
  const onwards = places.find(({ place }) => place.tile !== TILE.shop || !state.stock);
  const items = places.toSorted((one, other) => one.number - other.number);
  const list = useList({
    items,
    initial: items.findIndex((item) => item === onwards),
    numberOf: ({ number }) => number,
    ...inside(size),
    line: ({ text }) => [text],
    onSelect: ({ place, command }) => headFor(place, () => actions.act(command)),
  });
  return (
    <Screen
      {...headingOf(scene)}
      about="Choose a place, and the party walks there by the safest way."
      bindings={{ ...list.bindings, back: close }}
      labels={{ select: 'go' }}
    >
      <MapView scene={scene} marked={list.marked?.place} onTile={onTile}>
        <Pane title="Go to" note={list.pageNote} {...size}>
          {list.element}
        </Pane>
      </MapView>
    </Screen>
  );
}
