import { Box, type DOMElement, useApp } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import type { Bindings } from '../../flows/commands';
import { actionOfKey } from '../../flows/keymap';
import { host } from '../../host/index';
import type { Key } from '../../host/keys';
import { DEFAULT_SETTINGS } from '../../storage/settings';
import { cut, fit, lineWidth, padded, span } from '../graphics/line';
import { useBody, useDisplay, useIsCovered } from '../kit/display';
import { helpFor, type Labels } from '../kit/keys/legend';
import { keyRouter, type KeyTarget } from '../kit/keys/router';
import { useActiveCommands, useKeyBar } from '../kit/keys/use-keys';
import { actionUnder, Lines } from '../kit/lines';
import { useLatest } from '../kit/use-latest';
import { actions, type AppState, useAppStore } from '../store/store';

interface Props {
  readonly title: string;
  readonly status?: string;
  /** What the help screen says above the keys. */
  readonly about: string;
  readonly bindings: Bindings;
  readonly labels?: Labels;
  /** A text field's handler. It sees every key first, and says whether it took it. */
  readonly typing?: (key: Key) => boolean;
  readonly children: ReactNode;
}

/** What a game adds to each of its screens: keys, which take the place of the screen's own, and something drawn over it. */
export interface ScreenOverlay {
  readonly bindings: Bindings;
  readonly labels?: Labels;
  readonly element?: ReactElement;
}

export const OverlayContext = createContext<ScreenOverlay>({ bindings: {} });

const FOREIGN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;

const noticeOf = ({ notice, warning }: AppState): string | undefined => notice ?? warning;

/** The frame of every screen: heading, body and key bar, and the keys that the bar promises. */
export function Screen(props: Props): ReactElement | null {
  return useIsCovered() ? null : <TopScreen {...props} />;
}

function TopScreen({ title, status = '', about, bindings, labels, typing, children }: Props): ReactElement {
  const { exit } = useApp();
  const { width, height } = useBody();
  const notice = useAppStore(noticeOf);
  const { keys } = useDisplay();
  const overlay = useContext(OverlayContext);
  const own = { ...bindings, ...overlay.bindings };
  const frame = useRef<DOMElement>(null);
  const showHelp = (): void =>
    actions.showPage({ title: 'Help', messages: helpFor(about, commands), picture: 'camp' });
  const { back = actions.back, help = showHelp, quit = () => exit(), ...particular } = own;
  // Where q is a letter, the field takes any text, pastes and the player's own keys included.
  const isTyping = typing !== undefined && !quit;
  const commands = useActiveCommands(
    { ...particular, back, help, quit: !host.isPage && quit },
    isTyping ? DEFAULT_SETTINGS.keys : keys,
  );
  const bar = useKeyBar(commands, { ...labels, ...overlay.labels }, width);

  const actionOf = ({ name, point }: Key): (() => void) | undefined => {
    if (!point) return actionOfKey(commands, name);
    if (name === 'click') return frame.current ? actionUnder(frame.current, point) : undefined;
    const roll = own.wheel || own.page;
    return roll ? () => roll(name === 'wheel-up' ? -1 : 1) : undefined;
  };
  const target: KeyTarget = {
    isTyping,
    tooSoon: () => actions.notify('That came too soon to be an answer. Have a look, and then choose.'),
    press(key) {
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
  useLayoutEffect(() => keyRouter.attach(latest), [latest]);

  const right = cut(status, width - 3 - lineWidth([title]));
  const heading = notice
    ? [span(fit(` ${notice}`, width), 'flash')]
    : [...padded([span(` ${title}`, 'accent')], width - 1 - lineWidth([right])), right];
  return (
    <Box ref={frame} width={width} flexShrink={0} flexDirection="column">
      <Lines lines={[heading]} width={width} />
      <Box height={height} flexDirection="column">
        {children}
        {overlay.element}
      </Box>
      <Lines lines={[bar]} width={width} />
    </Box>
  );
}
