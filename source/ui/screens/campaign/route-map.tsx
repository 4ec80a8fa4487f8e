// A floor of rooms and doors: the map, and the choice of a way over it.

import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import {
  isInReach,
  partyRoom,
  type Room,
  ROOM_GRID,
  roomMapOf,
  roomsOf,
  setOutOn,
  shutBy,
  wayTo,
} from '../../../campaign/map/route';
import type { CampaignEvent } from '../../../campaign/model/events';
import { hasFocus } from '../../../campaign/model/features';
import type { CampaignState } from '../../../campaign/model/state';
import type { CampaignFrame } from '../../../campaign/rules';
import { best, times } from '../../../core/lists';
import { formatAction } from '../../../dungeon/actions';
import { PARTY_LIMIT } from '../../../dungeon/combatant';
import type { DungeonEvent } from '../../../dungeon/events';
import { type Direction, DIRECTIONS, directionTo, type Point, type Size, TILE } from '../../../dungeon/level';
import { suppliesOf } from '../../../text/campaign/goods';
import { describeRoom, describeWay, namesInRoom, wayOnwards } from '../../../text/campaign/route';
import { adviceOn, roomName, ROUTE_RULE } from '../../../text/campaign/tiles';
import { counted, type Message, say } from '../../../text/words';
import { healthTone } from '../../graphics/gauges';
import {
  centred,
  cut,
  fit,
  indented,
  type Line,
  lineWidth,
  padded,
  paragraphs,
  span,
  type Style,
  wrap,
} from '../../graphics/line';
import { poseOf } from '../../graphics/motion/animation';
import { PARTY, pathOf } from '../../graphics/motion/dungeon';
import { drawRooms, layOutRooms, pitchOf, roomPicture, type ShownRoom } from '../../graphics/rooms';
import { tileSpan } from '../../graphics/tiles';
import { useBody, useDepth, usePictures } from '../../kit/display';
import { Clickable, Lines } from '../../kit/lines';
import { useFrame } from '../../kit/show';
import { actions } from '../../store/store';
import { LogPane } from '../dungeon/log-pane';
import {
  answering,
  binding,
  pageBindings,
  partySprites,
  type Scene,
  type SceneProps,
  useShowsAll,
} from '../dungeon/scene';
import { TipContext } from '../dungeon/tips';
import { Screen } from '../screen';
import { PartyPane, placeSprites, QuestionPane } from './place-view';

const ABOUT = `${ROUTE_RULE} The arrows or a click mark a room, and Enter or a second click goes there.`;
/** Under the map in the smallest window: the party's line, and what is said of the marked room. */
const LEAST_BELOW = 4;
/** From this width the party has a pane beside the map, and from this height the log has one under it. */
const GRAND: Size = { width: 130, height: 36 };
const SIDE_WIDTH = 38;
const GRAND_ROWS = { details: 5, log: 8 };

export function RouteScreen({ scene }: SceneProps<CampaignFrame>): ReactElement {
  const { turn, question, moment } = scene;
  const { state } = moment.frame;
  const pickTip = useContext(TipContext);
  const { below } = useRouteLayout();
  const [picked, setPicked] = useState<{ turn: number; room: Room }>();
  const isMoved = picked?.turn === turn;
  const marked = isMoved ? picked.room : wayOnwards(state).goal;
  const way = wayTo(state, marked);
  const action = way && setOutOn(state, way);
  const command = action && formatAction(action);
  const heading = routeHeading(scene, way?.torches);
  if (question) {
    return (
      <Screen {...heading} {...answering(question)}>
        <RouteView scene={scene} marked={marked}>
          <QuestionPane question={question} {...below} />
        </RouteView>
      </Screen>
    );
  }

  const mark = (room: Room): void => setPicked({ turn, room });
  const go = command !== undefined && (() => actions.act(command));
  const details = detailsOf(state, marked);
  const rows = below.height - 1;
  const lines = fitDetails(details, { width: below.width - 2, height: rows });
  const remark = lines.length < rows ? (!isMoved && newsOf(scene)) || pickTip(command) : undefined;
  const all = [...lines, ...(remark ? paragraphs([remark], below.width - 2, 'gold') : [])];

  return (
    <Screen
      {...heading}
      about={ABOUT}
      labels={{ move: 'mark', select: 'go', explore: 'nearest', back: 'menu' }}
      bindings={{
        move: (direction) => mark(roomToward(roomsOf(state), marked, direction)),
        select: go,
        explore: binding(scene, 'explore'),
        ...pageBindings(scene, details),
      }}
    >
      <RouteView scene={scene} marked={marked} onRoom={(room) => (room === marked && go ? go() : mark(room))}>
        <Details state={state} lines={all} />
      </RouteView>
    </Screen>
  );
}

/** The torches that the marked way would burn are hollow. */
function routeHeading(
  { game, moment }: Scene<CampaignFrame>,
  cost: number = 0,
): { title: string; status: string } {
  const { state } = moment.frame;
  const { torches, focus, party, content } = state;
  const pips = torches <= MOST_PIPS ? '■'.repeat(torches - cost) + '□'.repeat(cost) : '';
  const status = [
    `Torches ${torches} ${pips}`.trim(),
    hasFocus(content) && `Focus ${focus}`,
    `Treasure ${party.treasure}`,
  ];
  return { title: game.words.whereabouts(state), status: status.filter(Boolean).join(' · ') };
}

const MOST_PIPS = 10;

/** What the last walk found, or the floor's greeting. */
function newsOf({ moment, theme, game }: Scene<CampaignFrame>): string | undefined {
  const finds = (moment.events as readonly CampaignEvent[]).filter(
    ({ type }) => type === 'treasure' || type === 'fled',
  );
  return (
    game.words.log(finds)[0]?.text ?? (moment.frame.state.depth > 0 ? theme.greeting(moment) : undefined)
  );
}

/** The way comes second, so that it is never what has to be cut. */
function detailsOf(state: CampaignState, room: Room): Message[] {
  if (room.tile === TILE.stairs) return [say(`The stairs lead down to floor ${state.depth + 2}.`, 'strong')];
  const way = wayTo(state, room);
  const cost = way
    ? say(describeWay(state, way, true), 'a')
    : say('Out of reach: too few torches would be left for the way to the boss.', 'bad');
  const isPlain = room.tile === TILE.blank || room.tile === TILE.monster;
  return [
    say(describeRoom(state, room), 'strong'),
    cost,
    ...(isPlain ? [] : [say(adviceOn(state, room), 'quiet')]),
  ];
}

/** Where the advice needs the row, a room and its way share one. */
function fitDetails(details: readonly Message[], { width, height }: Size): Line[] {
  const lines = details.flatMap((message) => wrap(message, width, 0));
  const [what = [], way = [], ...rest] = lines;
  const shared = [...what, ' ', ...way];
  return lines.length > height && lineWidth(shared) <= width ? [shared, ...rest] : lines;
}

/** The nearest room that lies that way, straight ahead sooner than aside; or else the same. */
function roomToward(rooms: readonly Room[], from: Room, direction: Direction): Room {
  const step = DIRECTIONS[direction];
  const ahead = ({ column, row }: Room): number =>
    (column - from.column) * step.x + (row - from.row) * step.y;
  const aside = ({ column, row }: Room): number =>
    Math.abs((column - from.column) * step.y + (row - from.row) * step.x);
  const candidates = rooms.filter((room) => ahead(room) > 0);
  return candidates.length > 0 ? best(candidates, (room) => -ahead(room) - 1.5 * aside(room)) : from;
}

function useRouteLayout(): { map: Size; side?: Size; below: Size; log: number } {
  const body = useBody();
  const width = body.width - (body.width >= GRAND.width ? SIDE_WIDTH : 0);
  const isTall = body.height >= GRAND.height;
  const wanted = isTall ? GRAND_ROWS.details + GRAND_ROWS.log : LEAST_BELOW + Math.min(2, body.height - 22);
  const { height: pitch } = pitchOf(layOutRooms(ROOM_GRID, { width, height: body.height - wanted }));
  const height = Math.min(body.height - wanted, ROOM_GRID.height * pitch);
  const left = body.height - height;
  const rows = isTall ? GRAND_ROWS.details : Math.min(left, GRAND_ROWS.details + 1);
  const side = width < body.width ? { width: SIDE_WIDTH, height } : undefined;
  return { map: { width, height }, side, below: { width: body.width, height: rows }, log: left - rows };
}

/** What is said of the marked room, over the party's health if that has no pane. */
function Details({ state, lines }: { readonly state: CampaignState; readonly lines: Line[] }): ReactElement {
  const { below, side } = useRouteLayout();
  const showsAll = useShowsAll();
  const rows = below.height - (side ? 0 : 1);
  const pointer = span(showsAll, 'marked');
  const last = lines[rows - 1]?.[0];
  const shown =
    lines.length > rows && typeof last === 'object'
      ? lines.with(rows - 1, [
          { ...last, text: fit(last.text, below.width - 3 - lineWidth([pointer])) },
          ' ',
          pointer,
        ])
      : lines;
  const party = state.party.members.flatMap(({ name, health, maxHealth }) =>
    padded(
      [` ${cut(name, 7)} `, span(`${health}/${maxHealth}`, healthTone(health, maxHealth))],
      Math.floor(below.width / PARTY_LIMIT),
    ),
  );
  return (
    <>
      <Lines lines={indented(shown)} width={below.width} height={rows} />
      {!side && <Lines lines={[party]} width={below.width} />}
    </>
  );
}

interface RouteViewProps extends SceneProps<CampaignFrame> {
  /** The frame whose floor is shown, while the party is still on its way out of it. */
  readonly left?: CampaignFrame;
  readonly marked?: Room;
  readonly onRoom?: (room: Room) => void;
  /** What goes under the map, in the place of the supplies and the last news. */
  readonly children?: ReactNode;
}

export function RouteView({ scene, left, marked, onRoom, children }: RouteViewProps): ReactElement {
  const { state } = left ?? scene.moment.frame;
  const { map, side, below, log } = useRouteLayout();
  const told = log > 0 ? [] : scene.log.slice(-2).flatMap((message) => wrap(message, below.width - 2));
  const news = [[span(suppliesOf(state).join(' '), 'a')], ...told.slice(-2)];
  return (
    <>
      <Box>
        <Floor {...{ scene, state, marked, onRoom }} {...map} />
        {side && <PartyPane state={state} {...side} />}
      </Box>
      {children ?? <Details state={state} lines={news} />}
      <LogPane scene={scene} width={below.width} height={log} />
    </>
  );
}

interface FloorProps extends Pick<RouteViewProps, 'scene' | 'marked' | 'onRoom'>, Size {
  readonly state: CampaignState;
}

function Floor({ scene, state, marked, onRoom, width, height }: FloorProps): ReactElement {
  const [hasPictures, depth] = [usePictures(), useDepth()];
  const stepsLeft = useFrame(scene.show, (frame) => poseOf(frame, PARTY).stepsLeft);
  const layout = layOutRooms(ROOM_GRID, { width, height });
  const rooms = roomsOf(state);
  const isOnTheWay = stepsLeft !== undefined || state !== scene.moment.frame.state;
  const walked = isOnTheWay
    ? pathOf(scene.moment.events as DungeonEvent[]).slice(0, -(stepsLeft ?? 0) || undefined)
    : [];
  const here = walked.flatMap((point) => roomMapOf(state).roomAt(point) ?? []).at(-1) ?? partyRoom(state);
  const way = marked && wayTo(state, marked);
  const trail = way ? [partyRoom(state), ...way.rooms] : [];
  const shut = way ? shutBy(state, way) : [];

  const shown = rooms.map((room): ShownRoom => {
    const isFar = !isInReach(state, room);
    const warning = shut.includes(room)
      ? span('would shut', 'alarm')
      : isFar && room.tile !== TILE.blank && span('too far', 'quiet');
    const place = trail.indexOf(room);
    const name = room === here ? 'you' : (LABELS[room.tile] ?? roomName(room.tile));
    const isDim = isFar || shut.includes(room);
    const sprites = room === here ? partySprites(scene.theme, state) : placeSprites(state, room);
    const lines =
      hasPictures && room.tile !== TILE.unseen
        ? roomPicture(scene.theme.sceneryOf(state), sprites, layout.inside, depth, isDim)
        : inLetters(room === here ? ['X'] : wordsIn(state, room), layout.inside, isFar);
    return {
      ...room,
      passed:
        place < 0
          ? []
          : [trail[place - 1], trail[place + 1]].flatMap((next) => (next ? directionTo(room, next) : [])),
      label:
        room === marked
          ? span(`❯${name || ' '} `, 'marked')
          : span(name && ` ${name} `, room === here ? 'hero' : isFar ? 'quiet' : toneOf(room)),
      note: room === marked && way?.torches ? span(counted(way.torches, 'torch'), 'bright') : undefined,
      tone: room === marked ? 'bright' : 'quiet',
      inside: warning ? lines.with(-1, centred([warning], layout.inside.width)) : lines,
    };
  });
  const lines = drawRooms(shown, ROOM_GRID, layout);
  const pitch = pitchOf(layout);
  const click = ({ x, y }: Point): void => {
    const room = rooms.find(
      ({ column, row }) => column === Math.floor(x / pitch.width) && row === Math.floor(y / pitch.height),
    );
    if (room) onRoom?.(room);
  };
  return (
    <Box width={width} height={height} flexShrink={0} justifyContent="center">
      <Clickable onClick={onRoom && click}>
        <Lines lines={lines} width={ROOM_GRID.width * pitch.width - layout.gap.width} />
      </Clickable>
    </Box>
  );
}

const LABELS: Readonly<Record<string, string>> = {
  [TILE.blank]: '',
  [TILE.unseen]: 'unseen',
  [TILE.boss]: 'BOSS',
};

function toneOf({ tile }: Room): Style | undefined {
  return tile === TILE.unseen ? undefined : tileSpan(tile === TILE.boss ? TILE.elite : tile).tone;
}

function wordsIn(state: CampaignState, room: Room): string[] {
  if (room.tile === TILE.blank) return [];
  const names = namesInRoom(state, room);
  return names.length > 0 ? names : [room.tile === TILE.unseen ? '?' : room.tile];
}

function inLetters(words: readonly string[], { width, height }: Size, isDim: boolean): Line[] {
  const texts = paragraphs(words, width).length > height ? [words.join(', ')] : words;
  const lines = paragraphs(texts, width, isDim ? 'quiet' : undefined);
  const top = Math.max(0, (height - lines.length) >> 1);
  return times(height, (row) => centred(lines[row - top] ?? [], width));
}
