import { type ReactElement, useMemo } from 'react';
import { type Place, placesOf } from '../../../campaign/map/places';
import { hasOpenFloors } from '../../../campaign/model/features';
import type { CampaignState } from '../../../campaign/model/state';
import type { CampaignFrame } from '../../../campaign/rules';
import { remember } from '../../../core/lists';
import { type Point, TILE } from '../../../dungeon/level';
import { describePlace } from '../../../text/campaign/choices';
import { describeSupplies } from '../../../text/campaign/goods';
import { adviceOn } from '../../../text/campaign/tiles';
import { paragraphs } from '../../graphics/line';
import { tileSpan } from '../../graphics/tiles';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { actions } from '../../store/store';
import { hasRoomUnderMap, MapView, useMapLayout } from '../dungeon/map-view';
import { headingOf, type SceneProps, sheetBindings } from '../dungeon/scene';
import { Screen, useBody } from '../screen';
import { sightsAt } from './sights';
import { Stall, useRoomUnderStall } from './stall';

interface Props extends SceneProps<CampaignFrame> {
  readonly headFor: (goal: Point, go: () => void) => void;
  readonly onTile: (point: Point) => void;
  readonly close: () => void;
}

const ADVICE_ROWS = 2;

let floor = { key: '', numbers: new Map<string, number>() };

/** A place keeps the number that it was first listed with. That of the command `go N` shifts as places come and go. */
function numberOf({ rules, seed, depth, content }: CampaignState, { tile, x, y }: Place): number {
  const key = `${rules} ${depth} ${seed}`;
  if (floor.key !== key) floor = { key, numbers: new Map() };
  // With every place listed from the start, no digit would be left for the stairs.
  const isExit = hasOpenFloors(content) && (tile === TILE.boss || tile === TILE.stairs);
  return remember(floor.numbers, isExit ? 'exit' : `${x},${y}`, () => floor.numbers.size + 1);
}

export function PlacePicker({ scene, headFor, onTile, close }: Props): ReactElement {
  const { state } = scene.moment.frame;
  const body = useBody();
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
  // With torches to count, every place has to be in view at once, even if the map has to give way.
  const rows = hasOpenFloors(state.content) ? items.length + ADVICE_ROWS + 2 : undefined;
  const hasMap = !rows || hasRoomUnderMap(body, rows);
  const { lower } = useMapLayout(state, rows);
  const underStall = useRoomUnderStall();
  const size = hasMap ? lower : { width: underStall, height: Math.max(rows, body.height >> 1) };
  const list = useList({
    items,
    initial: items.findIndex((item) => item === onwards),
    numberOf: ({ number }) => (number === 10 ? 0 : number),
    ...inside(size),
    line: ({ place, text }) => [tileSpan(place.tile), ` ${text}`],
    onSelect: ({ place, command }) => headFor(place, () => actions.act(command)),
  });
  const { width } = inside(size);
  const advice = rows && list.marked ? paragraphs([adviceOn(state, list.marked.place)], width, 'a') : [];
  const pane = (
    <Pane title="Go to" note={list.pageNote ?? describeSupplies(state)[0]} {...size}>
      {list.element}
      <Lines lines={advice} width={width} />
    </Pane>
  );
  return (
    <Screen
      {...headingOf(scene)}
      about="Choose a place, and the party walks there by the safest way."
      bindings={{ ...list.bindings, ...sheetBindings(scene), back: close }}
      labels={{ select: 'go', back: 'map' }}
    >
      {hasMap ? (
        <MapView scene={scene} marked={list.marked?.place} onTile={onTile} lowerRows={rows}>
          {pane}
        </MapView>
      ) : (
        <Stall
          scene={scene}
          sights={list.marked ? sightsAt(state, list.marked.place) : []}
          rows={body.height - size.height}
        >
          {pane}
        </Stall>
      )}
    </Screen>
  );
}
