import { type ReactElement, useMemo } from 'react';
import { at } from '../../../core/lists';
import type { Size } from '../../../dungeon/level';
import { mergeAlike } from '../../../text/dungeon/log';
import { type Message, say } from '../../../text/words';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { linesUpTo } from '../../components/scroll';
import { usePictures } from '../../components/use-pictures';
import { type Line, wrap } from '../../draw/line';
import { useFrame } from '../../motion/show';
import type { Scene, SceneProps } from './scene';

interface Props extends SceneProps, Size {
  readonly title?: string;
}

/** With fewer rows than this, a border would take too many of them. */
const LEAST_FRAMED = 6;
/** A row is hardly ever merged from more messages than this. */
const MESSAGES_A_ROW = 6;

/** The end of the log, without what the show has not come to yet. */
function logSoFar({ game, moment, log }: Scene, rows: number, told?: number, greeting?: string): Message[] {
  const upTo = (end: number): Message[] =>
    log.slice(Math.max(0, end - MESSAGES_A_ROW * (rows + 1)), Math.max(0, end));
  if (told === undefined) return greeting ? [...upTo(log.length), say(greeting, 'gold')] : upTo(log.length);
  const { words } = game;
  return [...upTo(log.length - words.log(moment.events).length), ...words.log(moment.events.slice(0, told))];
}

export function LogPane({ scene, title = 'Log', width, height }: Props): ReactElement {
  const told = useFrame(scene.show, (frame) => frame.told);
  const isOnStage = usePictures() && scene.moment.frame.state.fight;
  const greeting = isOnStage ? undefined : scene.look.greeting(scene.moment);
  return useMemo(() => {
    const isFramed = height >= LEAST_FRAMED;
    const room = isFramed ? inside({ width, height }) : { width: width - 2, height };
    const items = mergeAlike(logSoFar(scene, room.height, told, greeting));
    const linesOf = (index: number): Line[] =>
      wrap(at(items, index), room.width).map((line) => (isFramed ? line : [' ', ...line]));
    const lines = room.height > 0 ? linesUpTo({ linesOf }, items.length, room.height) : [];
    return isFramed ? (
      <Pane title={title} width={width} height={height} lines={lines} />
    ) : (
      <Lines lines={lines} width={width} height={height} />
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- most steps make a new scene and add nothing to the log
  }, [scene.log, greeting, told, title, width, height]);
}
