import type { Listing } from '../../arena/bestiary';
import { ownAmong } from '../../arena/creature';
import type { Player } from '../../arena/draft/series';
import type { Both, Species } from '../../arena/species';
import { InputError } from '../../core/input-error';
import type { Hosting } from '../../flows/link';
import { draft as game } from '../../games/draft/game';
import { warn } from '../../host/index';
import type { Address } from '../../host/network';
import { type Invitation, keptInvitation } from '../../link/invitation';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { readSettings } from '../../storage/settings';
import { leavesBefore } from '../input';
import { type ModeOptions, printJson, withProgress } from '../output';
import { resumeOf } from '../resume';
import { playRun, show, warnEarly } from '../show';
import { loadField } from '../teams';

export interface DraftOptions extends ModeOptions {
  readonly playerA?: Player;
  readonly playerB?: Player;
  readonly creatures?: readonly string[];
  readonly host?: Address;
  readonly join?: Invitation;
  readonly seed?: string;
  readonly resume?: string | true;
  readonly save: boolean;
}

const links = (): Promise<typeof import('../../flows/link')> => import('../../flows/link');

export async function draftCommand(options: DraftOptions): Promise<void> {
  const { playerA, playerB, host, join, seed, resume, save } = options;
  if (resume !== undefined) return resumeDraft(await resumeOf(game.family, options), options);
  if ((host ?? join) && [playerA, playerB].some((player) => player && player.kind !== 'human'))
    throw new InputError('a draft between two machines is for two people: give a player as "human:Ada"');
  if (join) {
    const name = (playerB ?? playerA)?.name || rememberedNames(options).a;
    const link = await links();
    if (isPerson(options) && keptInvitation('joined')?.secret === join.secret)
      return show(options, () => link.calling(join, name, true, () => 'quit'));
    const end = await link.join(join, { name, save, isPatient: false });
    return playRun(await end.joined, options);
  }
  const { species } = await loadField(undefined, options, warnEarly);
  const setup = { seed, players: playersOf(options), listings: await listingsFor(species, options) };
  const shown = { ...options, species };
  if (host) return playHosted(await (await links()).hostNew(host, setup, save), shown);
  await playRun(Run.start(game, { ...setup, seed: seed ?? freshSeed() }, save), shown);
}

function isPerson({ json }: ModeOptions): boolean {
  return !json && process.stdin.isTTY;
}

/** What a script gets never depends on the settings. */
function rememberedNames(options: ModeOptions): Both<string> {
  if (!isPerson(options)) return { a: '', b: '' };
  const { name, friend } = readSettings().settings;
  return { a: name, b: friend };
}

function playersOf(options: DraftOptions): Partial<Both<Player>> {
  const { playerA = { kind: 'human', name: '' }, playerB, host } = options;
  const names = rememberedNames(options);
  const named = (player: Player, name: string): Player =>
    player.kind === 'human' && player.name === '' ? { ...player, name } : player;
  const isFriend = playerB && playerA.kind === 'human';
  return {
    a: named(playerA, names.a),
    b: playerB && (host ? playerB : named(playerB, isFriend ? names.b : names.a)),
  };
}

async function listingsFor(
  species: readonly Species[],
  options: DraftOptions,
): Promise<readonly Listing[] | undefined> {
  if (!options.creatures) return undefined;
  const [{ forSale }, { runTask }] = await Promise.all([
    import('../../flows/draft'),
    import('../../jobs/tasks'),
  ]);
  return forSale(
    await withProgress(options, (progress) => runTask('draftListings', ownAmong(species), progress)),
    warnEarly,
  );
}

/** A series that was hosted is hosted again, where it was unless `--host` says otherwise. */
async function resumeDraft(run: Run, options: DraftOptions): Promise<void> {
  const address = options.host ?? keptInvitation(run.header);
  return address ? playHosted(await (await links()).hostAgain(run, address), options) : playRun(run, options);
}

async function playHosted(hosting: Hosting, options: DraftOptions): Promise<void> {
  const { end, seat } = hosting;
  try {
    if (!options.json) return await show(options, async () => (await links()).lobby(hosting, () => 'quit'));
    printJson({ invitation: end.text });
    if (!end.run) warn('Waiting for the guest to join.');
    if (!(await leavesBefore(seat, (line) => line === 'quit'))) await playRun(await seat, options);
  } finally {
    end.close();
  }
}
