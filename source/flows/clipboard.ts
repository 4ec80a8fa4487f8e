import { host } from '../host/index';
import { session } from './session';

export const COPIED = `Copied, if your ${host.isPage ? 'browser' : 'terminal'} allows that.`;

/**
 * Asks the terminal to fill the clipboard (OSC 52). False where there is none to ask. Many ignore it without a word,
 * so whoever copies a text must show it too.
 */
export function copyToClipboard(text: string, write = session.writeToTerminal): boolean {
  write?.(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  return write !== undefined;
}
