import { printable } from '../core/printable';
import type { Host } from './host';
// For the web page, the "browser" field of package.json puts browser/ in the place of node/.
import implementation from './node/index';

export const host: Host = implementation;
export const { files } = host;

/** Tells the user outside the game's own output, if there is anything to tell. */
export function warn(message: string | undefined): void {
  if (message) host.report(printable(message));
}
