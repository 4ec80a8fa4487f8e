import { Box, useApp } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Size } from '../../dungeon/level';
import { cut, fit, lineWidth, padded, span } from '../draw/line';
import { activeCommands, type Bindings, COMMANDS } from '../keys/commands';
import { helpFor, keyBar, type Labels } from '../keys/legend';
import { keyRouter, type KeyTarget } from '../keys/router';
import { actions, useGame } from '../store/store';
import type { Key } from '../terminal/keyboard';
import { isTooSmall, SMALLEST } from '../terminal/size';
import { Lines } from './lines';

interface Props {
  readonly title: string;
  readonly status?: string;
  /** What the help screen says above the keys. */
  readonly about: string;
  readonly bindings: Bindings;
  readonly labels?: Labels;
  /** A text field's handler. It sees every key first, and says whether it took it. */
  readonly typing?: (key: Key) => boolean;
  readonly isOverlay?: boolean;
  readonly children: ReactNode;
}

/** The room between the heading and the key bar. */
export function useBody(): Size {
  const { width, height } = useGame((state) => state.size);
  return { width: Math.max(SMALLEST.width, width), height: Math.max(SMALLEST.height, height) - 2 };
}

/** The frame of every screen: heading, body and key bar, and the keys that the bar promises. */
export function Screen({
  title,
  status = '',
  about,
  bindings: own,
  labels = {},
  typing,
  isOverlay = false,
  children,
}: Props): ReactElement {
  const { exit } = useApp();
  const { width, height } = useBody();
  const notice = useGame((state) => state.notice ?? state.warning);
  const showHelp = (): void => actions.showSheet({ title: 'Help', messages: helpFor(about, bindings) });
  const { back = actions.back, help = showHelp, quit = () => exit(), ...particular } = own;
  const bindings: Bindings = { ...particular, back, help, quit };

  const target: KeyTarget = {
    // Where q is a letter, the field takes any text, pastes included.
    isTyping: typing !== undefined && !quit,
    press(key) {
      if (isTooSmall(useGame.getState().size)) {
        if (key.name === 'q') exit();
        return;
      }
      actions.notify(undefined);
      if (typing?.(key)) return;
      const name = activeCommands(bindings).find((candidate) => COMMANDS[candidate].keys.includes(key.name));
      const handler = name && bindings[name];
      if (handler) handler(key.name);
    },
  };
  const latest = useRef(target);
  useLayoutEffect(() => {
    latest.current = target;
  });
  useLayoutEffect(() => keyRouter.attach(latest, isOverlay), [isOverlay]);

  const right = cut(status, width - 3 - lineWidth([title]));
  const heading = notice
    ? [span(fit(` ${notice}`, width), 'flash')]
    : [...padded([span(` ${title}`, 'accent')], width - 1 - lineWidth([right])), right];
  return (
    <Box width={width} flexShrink={0} flexDirection="column">
      <Lines lines={[heading]} width={width} />
      <Box height={height} flexDirection="column">
        {children}
      </Box>
      <Lines lines={[keyBar(activeCommands(bindings), labels, width)]} width={width} />
    </Box>
  );
}
