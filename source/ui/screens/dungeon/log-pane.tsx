import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { at } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import type { DungeonState } from '../../../dungeon/state';
import { mergeAlike } from '../../../text/dungeon/log';
import { type Message, say } from '../../../text/words';
import { type Line, wrap, wrapEnd } from '../../graphics/line';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { linesUpTo } from '../../kit/scroll';
import { useFrame } from '../../kit/show';
import { turnPaneWidth } from './fight-layout';
import { type Scene, type SceneProps, useShowsAll } from './scene';

interface Props extends SceneProps, Size {
  readonly title?: string;
}

/** With fewer rows than this, a border would take too many of them. */
const LEAST_FRAMED = 6;
/** A row is hardly ever merged from more messages than this. */
const MESSAGES_A_ROW = 6;

/** The end of the log, without what the show has not come to yet. */
function logSoFar(
  { game, moment, log }: Scene,
  rows: number,
  eventsShown?: number,
  greeting?: string,
): Message[] {
  // The log opens with the game's goal, of which a fight has room for only a scrap.
  const first = moment.frame.state.fight ? 1 : 0;
  const upTo = (end: number): Message[] =>
    log.slice(Math.max(first, end - MESSAGES_A_ROW * (rows + 1)), Math.max(0, end));
  if (eventsShown === undefined)
    return greeting ? [...upTo(log.length), say(greeting, 'gold')] : upTo(log.length);
  const { words } = game;
  return [
    ...upTo(log.length - words.log(moment.events).length),
    ...words.log(moment.events.slice(0, eventsShown)),
  ];
}

export function LogPane({ scene, title = 'Log', width, height }: Props): ReactElement {
  const eventsShown = useFrame(scene.show, (frame) => frame.eventsShown);
  const isOnStage = usePictures() && scene.moment.frame.state.fight;
  const greeting = isOnStage ? undefined : scene.theme.greeting(scene.moment);
  return useMemo(() => {
    const isFramed = height >= LEAST_FRAMED;
    const room = isFramed ? inside({ width, height }) : { width: width - 2, height };
    const items = mergeAlike(logSoFar(scene, room.height, eventsShown, greeting));
    const linesOf = (index: number, rows: number): Line[] =>
      wrapEnd(at(items, index), room.width, rows).map((line) => (isFramed ? line : [' ', ...line]));
    const lines = room.height > 0 ? linesUpTo(linesOf, items.length, room.height) : [];
    return isFramed ? (
      <Pane title={title} width={width} height={height} lines={lines} />
    ) : (
      <Lines lines={lines} width={width} height={height} />
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- most steps make a new scene and add nothing to the log
  }, [scene.log, greeting, eventsShown, title, width, height]);
}

/** From this width, the rules stand beside the log. */
const WIDE_WINDOW = 140;
/** The rows that the log keeps when the rules stand over it. */
const LOG_ROWS = 8;

interface LogAndRulesProps extends SceneProps {
  /** The state that is in view, which a show may be leaving. */
  readonly state: DungeonState;
  readonly height: number;
}

/** The log, across the window. What a large one has to spare goes to the rules that apply just now. */
export function LogAndRules({ scene, state, height }: LogAndRulesProps): ReactElement {
  const [body, hasPictures, showsAll] = [useBody(), usePictures(), useShowsAll()];
  const { words } = scene.game;
  const isBeside = body.width >= WIDE_WINDOW && height >= LEAST_FRAMED;
  const isAbove = !isBeside && !hasPictures && height >= 2 * LOG_ROWS;
  const log = { width: isBeside ? turnPaneWidth(body) : body.width, height: isAbove ? LOG_ROWS : height };
  const rules = isBeside
    ? { width: body.width - log.width, height }
    : { ...log, height: height - log.height };
  const [isShown, { width }] = [rules.height > 0, inside(rules)];
  const lines = useMemo(
    () => isShown && words.explain(state).flatMap((message) => wrap(message, width)),
    [isShown, words, state, width],
  );
  return (
    <Box flexDirection={isBeside ? 'row-reverse' : 'column'}>
      {lines && <Pane title="Explained" note={showsAll} {...rules} lines={lines} />}
      <LogPane scene={scene} {...log} />
    </Box>
  );
}
