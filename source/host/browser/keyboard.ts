import type { Terminal as Xterm } from '@xterm/xterm';
import { characterKey, isTypedText, type Key, pasteKey } from '../keys';

/** The browser's names for the keys that type nothing, and ours. */
const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'return',
  Escape: 'escape',
  Tab: 'tab',
  Backspace: 'backspace',
  Delete: 'delete',
  Home: 'home',
  End: 'end',
  PageUp: 'pageup',
  PageDown: 'pagedown',
};
/** A touchpad sends many small rolls for one notch of a wheel. */
const PIXELS_PER_ROLL = 40;

/** Turns the page's keys, pastes, clicks, taps and wheel into the game's keys. */
export function listenForKeys(xterm: Xterm, onKey: (key: Key) => void): void {
  const element = xterm.element as HTMLElement;
  const press = (name: string, point?: Key['point']): void => onKey({ name, point, at: performance.now() });
  const cellUnder = ({ clientX, clientY }: MouseEvent): Key['point'] => {
    const screen = element.querySelector('.xterm-screen') as HTMLElement;
    const { left, top, width, height } = screen.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    return { x: Math.floor(across * xterm.cols), y: Math.floor(down * xterm.rows) };
  };

  // Letters come as data, which serves accents and a phone's keyboard. Shortcuts and function keys stay the browser's.
  xterm.attachCustomKeyEventHandler((event) => {
    const name = NAMES[event.key];
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey) || /^F\d/.test(event.key);
    if (isShortcut || !name) return !isShortcut;
    if (event.altKey || (event.shiftKey && name === 'tab')) return false;
    event.preventDefault();
    if (event.type === 'keydown') press(name);
    return false;
  });
  xterm.onData((data) => {
    if (data === '\x7f') press('backspace');
    else if (isTypedText(data))
      for (const character of data) onKey(characterKey(character, performance.now()));
  });
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    onKey(pasteKey(event.clipboardData?.getData('text') ?? ''));
  };
  addEventListener('paste', paste, true);

  element.addEventListener('click', (event) => {
    // A drag selects text, to copy.
    if (event.detail === 1 && xterm.hasSelection()) return;
    xterm.clearSelection();
    press('click', cellUnder(event));
  });
  let rolled = 0;
  xterm.attachCustomWheelEventHandler((event) => {
    rolled += event.deltaY;
    if (Math.abs(rolled) < PIXELS_PER_ROLL) return false;
    press(rolled < 0 ? 'wheel-up' : 'wheel-down', cellUnder(event));
    rolled = 0;
    return false;
  });
  for (const button of document.querySelectorAll<HTMLButtonElement>('#pad button'))
    button.onclick = () => press(button.value);
}
