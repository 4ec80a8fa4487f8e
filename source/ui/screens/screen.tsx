import { Box, type DOMElement, useApp } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Size } from '../../dungeon/level';
import { DEFAULT_SETTINGS } from '../../storage/settings';
import { campIllustration } from '../graphics/illustrations';
import { cut, fit, lineWidth, padded, span } from '../graphics/line';
import type { Bindings } from '../kit/keys/commands';
import { actionOfKey } from '../kit/keys/keymap';
import { helpFor, type Labels } from '../kit/keys/legend';
import { keyRouter, type KeyTarget } from '../kit/keys/router';
import { useActiveCommands, useChosenKeys, useKeyBar } from '../kit/keys/use-keys';
import { actionUnder, Lines } from '../kit/lines';
import { useLatest } from '../kit/use-latest';
import type { GameState } from '../store/state';
import { actions, useGame } from '../store/store';
import { isTooSmall, SMALLEST } from '../terminal/capabilities';
import type { Key } from '../terminal/keyboard';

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

const FOREIGN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;

const sizeOf = ({ size }: GameState): Size => size;
const noticeOf = ({ notice, warning }: GameState): string | undefined => notice ?? warning;

/** The room between the heading and the key bar. */
export function useBody(): Size {
  const { width, height } = useGame(sizeOf);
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
  const notice = useGame(noticeOf);
  const keys = useChosenKeys();
  const frame = useRef<DOMElement>(null);
  const showHelp = (): void =>
    actions.showSheet({ title: 'Help', messages: helpFor(about, offers), illustration: campIllustration() });
  const { back = actions.back, help = showHelp, quit = () => exit(), ...particular } = own;
  // Where q is a letter, the field takes any text, pastes and the player's own keys included.
  const isTyping = typing !== undefined && !quit;
  const offers = useActiveCommands(
    { ...particular, back, help, quit },
    isTyping ? DEFAULT_SETTINGS.keys : keys,
  );
  const bar = useKeyBar(offers, labels, width);

  const actionOf = ({ name, point }: Key): (() => void) | undefined => {
    if (!point) return actionOfKey(offers, name);
    if (name === 'click') return frame.current ? actionUnder(frame.current, point) : undefined;
    const roll = own.wheel || own.page;
    return roll ? () => roll(name === 'wheel-up' ? -1 : 1) : undefined;
  };
  const target: KeyTarget = {
    isTyping,
    press(key) {
      if (isTooSmall(useGame.getState().size)) {
        if (key.name === 'q') exit();
        return true;
      }
      actions.notify(undefined);
      if (typing?.(key)) return true;
      const action = actionOf(key);
      if (action) action();
      else if (FOREIGN_LETTER.test(key.name))
        actions.notify('The keys are Latin letters: switch the keyboard layout.');
      return action !== undefined;
    },
  };
  const latest = useLatest(target);
  useLayoutEffect(() => keyRouter.attach(latest, isOverlay), [latest, isOverlay]);

  const right = cut(status, width - 3 - lineWidth([title]));
  const heading = notice
    ? [span(fit(` ${notice}`, width), 'flash')]
    : [...padded([span(` ${title}`, 'accent')], width - 1 - lineWidth([right])), right];
  return (
    <Box ref={frame} width={width} flexShrink={0} flexDirection="column">
      <Lines lines={[heading]} width={width} />
      <Box height={height} flexDirection="column">
        {children}
      </Box>
      <Lines lines={[bar]} width={width} />
    </Box>
  );
}
