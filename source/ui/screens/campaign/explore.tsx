import { type ReactElement, useMemo, useState } from 'react';
import { hasMoreToFind } from '../../../campaign/map/fog';
import { type Place, placesOf } from '../../../campaign/map/places';
import type { CampaignEvent } from '../../../campaign/model/events';
import { hasOpenFloors, hasRoutes } from '../../../campaign/model/features';
import type { CampaignState } from '../../../campaign/model/state';
import type { CampaignFrame } from '../../../campaign/rules';
import { remember } from '../../../core/lists';
import { TILE } from '../../../dungeon/level';
import { describePlace } from '../../../text/campaign/choices';
import { describeGoods, suppliesOf } from '../../../text/campaign/goods';
import { adviceOn } from '../../../text/campaign/tiles';
import { say, section } from '../../../text/words';
import { paragraphs, widest, wrap } from '../../graphics/line';
import { entrySprite, spriteOf } from '../../graphics/sprites';
import { tileSpan } from '../../graphics/tiles';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { LIST_INDENT, useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { actions } from '../../store/store';
import { hasRoomUnderMap, MapView, useMapLayout, walkTo } from '../dungeon/map-view';
import {
  answering,
  headingOf,
  pageBindings,
  type Scene,
  type SceneProps,
  useCutNote,
} from '../dungeon/scene';
import { Screen } from '../screen';
import { placeSprites, PlaceView, QuestionPane, useWidthUnderPlace } from './place-view';
import { RouteScreen } from './route-map';

export function CampaignMapScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const [isTelling, setTelling] = useState(() => hasOutcome(scene));
  if (isTelling) return <OutcomeScreen scene={scene} close={() => setTelling(false)} />;
  const Floor = hasRoutes(scene.moment.frame.state.content) ? RouteScreen : TileScreen;
  return <Floor scene={scene} />;
}

function TileScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const { turn, question, moment } = scene;
  const { state, actions: legal } = moment.frame;
  const { lower } = useMapLayout(state);
  // Where all is in view, the next thing to do after any place is to choose another. The list closes with its turn.
  const [listTurn, setListTurn] = useState(hasOpenFloors(state.content) && moment.command !== null && turn);
  const choose = (): void => setListTurn(turn);
  if (question) {
    return (
      <Screen {...headingOf(scene)} {...answering(question)}>
        <MapView scene={scene}>
          <QuestionPane question={question} {...lower} />
        </MapView>
      </Screen>
    );
  }
  if (listTurn === turn) return <PlacePicker scene={scene} close={() => setListTurn(false)} />;
  return (
    <Screen
      {...headingOf(scene)}
      about={`You are the X. ${state.content.goal}`}
      labels={{ back: 'menu' }}
      bindings={{
        move: (way) => actions.act(way),
        // Every fight is a choice, so with all in sight the player picks where to go.
        explore: () => (hasMoreToFind(state) ? actions.act('explore') : choose()),
        go: legal.includes('go 1') && choose,
        ...pageBindings(scene),
      }}
    >
      <MapView scene={scene} onTile={(point) => walkTo(state, point)} />
    </Screen>
  );
}

interface ClosableProps extends SceneProps<CampaignFrame> {
  readonly close: () => void;
}

const ADVICE_ROWS = 2;

let floor = { key: '', numbers: new Map<string, number>() };

/** A place keeps the number that it was first listed with. That of the command `go N` shifts as places come and go. */
function placeNumber({ rules, seed, depth, content }: CampaignState, { tile, x, y }: Place): number {
  const key = `${rules} ${depth} ${seed}`;
  if (floor.key !== key) floor = { key, numbers: new Map() };
  // With every place listed from the start, no digit would be left for the stairs.
  const isExit = hasOpenFloors(content) && (tile === TILE.boss || tile === TILE.stairs);
  return remember(floor.numbers, isExit ? 'exit' : `${x},${y}`, () => floor.numbers.size + 1);
}

function PlacePicker({ scene, close }: ClosableProps): ReactElement {
  const { state } = scene.moment.frame;
  const body = useBody();
  const places = useMemo(
    () =>
      placesOf(state).map((place, index) => ({
        place,
        command: `go ${index + 1}`,
        number: placeNumber(state, place),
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
  const underPlace = useWidthUnderPlace();
  const size = hasMap ? lower : { width: underPlace, height: Math.max(rows, body.height >> 1) };
  const list = useList({
    items,
    initial: items.findIndex((item) => item === onwards),
    numberOf: ({ number }) => (number === 10 ? 0 : number),
    ...inside(size),
    line: ({ place, text }) => [tileSpan(place.tile), ` ${text}`],
    onSelect: ({ command }) => actions.act(command),
  });
  const { width } = inside(size);
  const advice = rows && list.marked ? paragraphs([adviceOn(state, list.marked.place)], width, 'a') : [];
  // Each row starts with its marker, its number and its tile.
  const isCut =
    widest(items.map(({ text }) => text)) > width - LIST_INDENT - 2 ||
    advice.length > Math.max(0, size.height - 2 - items.length);
  const note = useCutNote(isCut, list.pageNote ?? suppliesOf(state).join(' '));
  const inFull = isCut
    ? section(
        'Places',
        items.map(({ place, text }) => `${text}. ${adviceOn(state, place)}`),
      )
    : [];
  const pane = (
    <Pane title="Go to" note={note} {...size}>
      {list.element}
      <Lines lines={advice} width={width} />
    </Pane>
  );
  return (
    <Screen
      {...headingOf(scene)}
      about="Choose a place, and the party walks there by the safest way."
      bindings={{ ...list.bindings, ...pageBindings(scene, inFull), back: close }}
      labels={{ select: 'go', back: 'map' }}
    >
      {hasMap ? (
        <MapView
          scene={scene}
          marked={list.marked?.place}
          onTile={(point) => walkTo(state, point)}
          lowerRows={rows}
        >
          {pane}
        </MapView>
      ) : (
        <PlaceView
          scene={scene}
          props={list.marked ? placeSprites(state, list.marked.place) : []}
          rows={body.height - size.height}
        >
          {pane}
        </PlaceView>
      )}
    </Screen>
  );
}

function eventsOf({ moment }: Scene<CampaignFrame>): readonly CampaignEvent[] {
  return moment.events as readonly CampaignEvent[];
}

/** Whether the last choice left something to chance, which the player has yet to be told. */
function hasOutcome(scene: Scene<CampaignFrame>): boolean {
  return eventsOf(scene).some(({ type }) => type === 'gamble' || type === 'found' || type === 'forfeited');
}

/** What came of an event, with what a relic that was found does. */
function OutcomeScreen({ scene, close }: ClosableProps): ReactElement {
  const body = useBody();
  const size = { width: useWidthUnderPlace(), height: body.height >> 1 };
  const { state } = scene.moment.frame;
  const names = eventsOf(scene).flatMap((event) => (event.type === 'found' ? event.name : []));
  const found = state.content.relics.filter(({ name }) => names.includes(name));
  const messages = [
    ...scene.game.words.log(scene.moment.events),
    ...found.flatMap(({ id, name }) => [say(''), say(`${name}: ${describeGoods(state, id)}`, 'a')]),
  ];
  const lines = messages.flatMap((message) => wrap(message, inside(size).width));
  const note = useCutNote(lines.length > inside(size).height);
  const props =
    found.length > 0
      ? found.slice(0, 2).map(({ id, picture }) => entrySprite('relics', id, picture))
      : [spriteOf('props', 'dice')];
  return (
    <Screen
      {...headingOf(scene)}
      about="The party's page lists all the relics, with what they do."
      bindings={{ select: close, ...pageBindings(scene, messages), back: close }}
      labels={{ select: 'go on' }}
    >
      <PlaceView scene={scene} props={props} rows={body.height - size.height}>
        <Pane title="What came of it" tone="bright" {...size} note={note} lines={lines} />
      </PlaceView>
    </Screen>
  );
}
