// A draft between two machines: hosting one, joining one, and going on after a break.

import type { Series } from '../arena/draft/series';
import { TEAMS } from '../arena/species';
import { InputError } from '../core/input-error';
import { draft, type DraftSetup } from '../games/draft/game';
import { host } from '../host/index';
import type { Address, Network } from '../host/network';
import { type Guest, GuestEnd } from '../link/guest';
import { HostEnd } from '../link/host';
import {
  addressText,
  type Invitation,
  invitationText,
  isHosted,
  keptInvitation,
  parseInvitation,
  THIS_MACHINE,
} from '../link/invitation';
import type { Seat } from '../link/seat';
import { momentsOf } from '../storage/recording';
import { resumeRun } from '../storage/resume';
import { Run } from '../storage/run';
import type { DraftMoment } from '../text/draft/narrator';
import { capitalised } from '../text/words';
import { COPIED, copyToClipboard } from './clipboard';
import { askForName, withOwnCreatures } from './draft';
import { finished, play } from './play';
import { onScreen, session } from './session';
import {
  ask,
  type Menu,
  menu,
  type MenuItem,
  type MenuItems,
  type Next,
  page,
  type Play,
  playStep,
  type Question,
  type Steps,
} from './step';

const TITLES = { host: 'Draft · Host', join: 'Draft · Join' };
const CAUTION = "The link is not encrypted, and the host's machine knows the dice.";
const STOP: MenuItems = [{ label: 'Stop waiting', open: () => 'back' }];
/** Some 80 bits. The usual seeds are so few that a guest could find the one in play from the first market. */
const SEED_LENGTH = 16;

export interface Hosting {
  readonly end: HostEnd;
  /** Ready once the guest has come, or at once for a series that goes on. */
  readonly seat: Promise<Seat>;
}

async function network(): Promise<Network> {
  if (!host.network) throw new InputError('a draft between two machines needs the program in a terminal');
  return host.network();
}

export async function hostNew(
  { secret, ...address }: Address & Partial<Invitation>,
  { seed, players, listings }: Partial<DraftSetup>,
  save: boolean,
): Promise<Hosting> {
  const tcp = await network();
  const end = await HostEnd.open(tcp, address, secret);
  const start = (name: string): Run => {
    const b = { kind: 'human', name: name || (players?.b?.name ?? '') } as const;
    return Run.start(
      draft,
      { seed: seed ?? tcp.newSecret().slice(-SEED_LENGTH), players: { ...players, b }, listings },
      save,
    );
  };
  return { end, seat: end.awaitGuest(start) };
}

/** The secret stays the same, so that a guest who still has the invitation comes back with it. */
export async function hostAgain(run: Run, address: Address): Promise<Hosting> {
  const { players } = run.moment.frame.state as Series;
  if (TEAMS.some((team) => players[team].kind !== 'human'))
    throw new InputError('only a series between two people can be hosted');
  const past = momentsOf(await finished(run).recording()) as DraftMoment[];
  const { host, port } = address;
  const end = await HostEnd.open(await network(), { host, port }, keptInvitation(run.header)?.secret);
  return { end, seat: Promise.resolve(end.play(run, past)) };
}

export async function join(invitation: Invitation, guest: Guest): Promise<GuestEnd> {
  return new GuestEnd(await network(), invitation, guest);
}

export function hostSteps(): Question {
  return askForName('name', 'a', async (a) => {
    const others = (await network()).addresses();
    return withOwnCreatures((listings) =>
      addressMenu(others, async (address) =>
        lobby(await hostNew(address, { players: { a }, listings }, session.save)),
      ),
    );
  });
}

function addressMenu(others: readonly string[], listen: (address: Address) => Promise<Next>): Menu {
  const item = (host: string, label: string, note: string): MenuItem => ({
    label,
    note,
    open: () => listen({ host, port: 0 }),
  });
  return menu({
    title: TITLES.host,
    about: `Over the open internet, choose this machine and let your friend in by an ssh tunnel. ${CAUTION}`,
    picture: 'draft',
    lasts: 'question',
    text: 'From where will your friend join?',
    items: () => [
      item(THIS_MACHINE, 'This machine', 'Another window, or an ssh tunnel'),
      ...others.map((other) => item(other, `The network of ${other}`, 'The link is not encrypted')),
    ],
  });
}

/** Shows the invitation until the guest has come. */
export async function lobby({ end, seat }: Hosting, after?: () => Next): Promise<Steps> {
  const game = gameAt(seat, after);
  const command = `crawlbrawl draft --join ${end.text}`;
  const tunnel = `ssh -N -L ${end.invitation.port}:${THIS_MACHINE}:${end.invitation.port} USER@THIS-MACHINE`;
  const lines = [
    'Send your friend this line, to run or to paste under Draft, Join:',
    '',
    command,
    ...(end.invitation.host === THIS_MACHINE
      ? ['', 'From another machine, they first open a tunnel:', tunnel]
      : []),
  ];
  // Where the series goes on, the screen's heading shows the invitation for as long as the guest is away.
  if (end.seat) return onScreen() ? game : [page(TITLES.host, lines, 'draft'), await game];
  const isCopied = onScreen() && copyToClipboard(command);
  return menu({
    title: TITLES.host,
    about: CAUTION,
    picture: 'draft',
    lasts: 'once',
    lines,
    text: `${isCopied ? `${COPIED} ` : ''}Waiting for your friend to join.`,
    items: () => STOP,
    awaits: { next: game, cancel: () => void (end.seat ?? end.close()) },
  });
}

/** Listens where it did before, or else asks where. */
export async function resumeHosting(file: string, address: Address): Promise<Steps> {
  const run = await resumeRun(file, session.save, isHosted);
  try {
    return await lobby(await hostAgain(run, address));
  } catch (error) {
    run.close();
    if (!(error instanceof InputError)) throw error;
    return [
      page(TITLES.host, [`${capitalised(error.message)}.`], 'draft'),
      addressMenu((await network()).addresses(), (other) => resumeHosting(file, other)),
    ];
  }
}

export function joinSteps(): Question {
  const kept = keptInvitation('joined');
  return ask({
    title: TITLES.join,
    about: CAUTION,
    picture: 'draft',
    text: 'Paste the invitation that your friend has sent.',
    field: 'name',
    offer: kept && invitationText(kept),
    answer(text) {
      const invitation = parseInvitation(text);
      if (invitation.secret === kept?.secret) return calling(invitation, session.settings.name, true);
      return askForName('name', 'b', ({ name }) => calling(invitation, name, false));
    },
  });
}

/** A guest who has been here before waits for a host that is not there yet. Any other is told so at once. */
export async function calling(
  invitation: Invitation,
  name: string,
  isPatient: boolean,
  after?: () => Next,
): Promise<Menu> {
  const end = await join(invitation, { name, isPatient, save: session.save });
  return menu({
    title: TITLES.join,
    about: CAUTION,
    picture: 'draft',
    lasts: 'once',
    text: `Waiting for the host at ${addressText(invitation)}.`,
    items: () => STOP,
    awaits: { next: gameAt(end.joined, after), cancel: () => void (end.seat ?? end.close()) },
  });
}

async function gameAt(seat: Promise<Seat>, after: (() => Next) | undefined): Promise<Play> {
  return after ? playStep(await seat, after) : play(await seat);
}

/** With the same invitation, so that each side only has to choose it. */
export async function rematch({ end, header, moment }: Seat): Promise<Steps> {
  if (end.side === 'b') return calling(end.invitation, moment.frame.state.players.b.name, true);
  end.close();
  const setup = { ...draft.setupOf(header, moment.frame), seed: undefined };
  return lobby(await hostNew(end.invitation, setup, session.save));
}
