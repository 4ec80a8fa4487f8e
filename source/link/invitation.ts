// An invitation says where a draft is hosted, and holds the secret that lets its guest in.

import { InputError } from '../core/input-error';
import { files } from '../host/index';
import type { Address } from '../host/network';
import { parseWhole } from '../import/values';
import { inHome } from '../storage/folder';
import type { RunHeader } from '../storage/format';
import { readUpTo } from '../storage/read-file';
import { quoted } from '../text/words';

export interface Invitation extends Address {
  readonly secret: string;
}

export const THIS_MACHINE = '127.0.0.1';

const HOST = String.raw`([\w.-]{1,253})|\[([\da-fA-F:.]{2,45})\]`;
const ADDRESS = new RegExp(`^(?:(?:${HOST}):)?(\\d+)$`);
/** It is found among other words too, since people paste the whole message that it came in. */
const INVITATION = new RegExp(`((?:${HOST}):\\d+)/(?<secret>[\\da-zA-Z]{1,100})`);
const HIGHEST_PORT = 65_535;
const LONGEST_FILE = 1000;

export function parseAddress(text: string): Address {
  const [, name, inBrackets, port] = ADDRESS.exec(text.trim()) ?? [];
  if (!port)
    throw new InputError(
      `give a port, or an address and a port such as 192.168.1.20:4747, not ${quoted(text)}`,
    );
  return { host: name ?? inBrackets ?? THIS_MACHINE, port: parseWhole(port, 0, HIGHEST_PORT, 'the port') };
}

export function parseInvitation(text: string): Invitation {
  const found = INVITATION.exec(text);
  const [address, secret] = [found?.[1], found?.groups?.secret];
  if (!address || !secret)
    throw new InputError('that is no invitation, which looks like ADDRESS:PORT/SECRET');
  return { ...parseAddress(address), secret };
}

export function addressText({ host, port }: Address): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function invitationText(invitation: Invitation): string {
  return `${addressText(invitation)}/${invitation.secret}`;
}

/** A series that is hosted here, by the time of its start, or the one that was joined last. */
type Owner = Pick<RunHeader, 'at'> | 'joined';

/** Not in the run file: a file that is passed on must hold no secret, and must not make another machine listen. */
function pathOf(owner: Owner): string {
  return files.join(inHome('invitations'), owner === 'joined' ? owner : `hosted-${owner.at}`);
}

export function keptInvitation(owner: Owner): Invitation | undefined {
  try {
    return parseInvitation(readUpTo(pathOf(owner), LONGEST_FILE).toString());
  } catch {
    return undefined;
  }
}

/** A hosted series is open until its guest has the end of it, and so may be resumed although it is over. */
export function isHosted(header: Pick<RunHeader, 'at'>): boolean {
  return keptInvitation(header) !== undefined;
}

export function keepInvitation(owner: Owner, invitation: Invitation): void {
  try {
    files.makeFolder(files.dirname(pathOf(owner)));
    files.replace(pathOf(owner), `${invitationText(invitation)}\n`);
  } catch {
    // The series goes on, and only needs its invitation to be passed again after a break.
  }
}

export function forgetInvitation(owner: Owner): void {
  const forget = async (): Promise<void> => files.remove(pathOf(owner));
  // One that stays behind only offers a guest the end of its series again.
  forget().catch(() => undefined);
}
