import { memo, type ReactElement } from 'react';
import type { Size } from '../../../dungeon/level';
import type { Message } from '../../../text/words';
import { inside, Pane } from '../../components/pane';
import { linesUpTo } from '../../components/scroll';
import { wrap } from '../../draw/line';

interface Props extends Size {
  readonly log: readonly Message[];
  readonly title?: string;
}

export const LogPane = memo(function LogPane({ log, title = 'Log', ...size }: Props): ReactElement {
  const { width, height } = inside(size);
  return (
    <Pane
      title={title}
      {...size}
      lines={linesUpTo({ items: log, linesOf: (message) => wrap(message, width) }, log.length, height)}
    />
  );
});
