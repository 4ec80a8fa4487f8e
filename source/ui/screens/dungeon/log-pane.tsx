import { type ReactElement, useMemo } from 'react';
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
/** More than merge into the lines of the tallest pane. */
const RECENT = 60;

/** The end of the log, without what the show has not come to yet. */
function logSoFar({ game, moment, log }: Scene, told?: number, greeting?: string): Message[] {
  const recent = log.slice(-RECENT);
  if (told === undefined) return greeting ? [...recent, say(greeting, 'gold')] : recent;
  const earlier = log.length - game.words.log(moment.events).length;
  return [
    ...log.slice(Math.max(0, earlier - RECENT), Math.max(0, earlier)),
    ...game.words.log(moment.events.slice(0, told)),
  ];
}

export function LogPane({ scene, title = 'Log', width, height }: Props): ReactElement {
  const told = useFrame(scene.show, ({ begun }) => scene.told[begun - 1]);
  const isOnStage = usePictures() && scene.moment.frame.state.fight;
  const greeting = isOnStage ? undefined : scene.look.greeting(scene.moment);
  return useMemo(() => {
    const isFramed = height >= LEAST_FRAMED;
    const room = isFramed ? inside({ width, height }) : { width: width - 2, height };
    const items = mergeAlike(logSoFar(scene, told, greeting));
    const linesOf = (message: Message): Line[] =>
      wrap(message, room.width).map((line) => (isFramed ? line : [' ', ...line]));
    const lines = room.height > 0 ? linesUpTo({ items, linesOf }, items.length, room.height) : [];
    return isFramed ? (
      <Pane title={title} width={width} height={height} lines={lines} />
    ) : (
      <Lines lines={lines} width={width} height={height} />
    );
    // eslint-disable-next-line react-hooks/exhaustive-deps -- most steps make a new scene and add nothing to the log
  }, [scene.log, greeting, told, title, width, height]);
}
