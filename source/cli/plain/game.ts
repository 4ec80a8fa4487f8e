import type { Frame } from '../../core/moment';
import { isDungeon } from '../../games/dungeon/game';
import { type Game, opensNextStep, type Setup } from '../../games/game';
import { league, type LeagueFrame } from '../../games/league/game';
import { tournament, type TournamentFrame } from '../../games/tournament/game';
import { readRecording } from '../../storage/recording';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { printReplay } from '../commands/replay';
import { leagueItems, tournamentItems } from './aftermath';
import { Leave } from './leave';
import { type Item, menu } from './menu';
import { session } from './session';
import { playOut, teach } from './voice';

/** A game as it ended. */
interface Finished {
  readonly game: Game;
  readonly header: Setup;
  readonly frame: Frame;
  readonly file: string | undefined;
}

/** With a new seed, unless one is given. */
export function start<Given extends Setup>(
  game: Game<Frame, unknown, Given>,
  setup: Omit<Given, 'seed'> & { readonly seed?: string },
): Run {
  return Run.start(game, { ...setup, seed: setup.seed ?? freshSeed() } as Given, session.save);
}

/** Plays a game from a menu, and then whichever its ending leads to, until the player leaves. */
export async function playOn(first: Run, resultsOnly: boolean = false): Promise<never> {
  for (let run = first; ;) {
    teach(run);
    await playOut(run, resultsOnly);
    run = await whatNext({ game: run.game, header: run.header, frame: run.moment.frame, file: run.file });
  }
}

export function whatNext({ game, header, frame, file }: Finished): Promise<Run> {
  if (session.isScript) throw new Leave('quit');
  const setup = game.setupOf(header, frame);
  const again = (label: string, changes: Partial<Setup>): Item<Run> => ({
    label,
    open: () => start(game, { ...setup, seed: undefined, ...changes }),
  });
  const { seed, difficulty = 0 } = header;
  return menu<Run>('What next?', () => [
    opensNextStep(game, header, frame) &&
      again(`Try difficulty ${difficulty + 1}`, { difficulty: difficulty + 1 }),
    again(isDungeon(game) ? 'New game' : 'Rematch', {}),
    isDungeon(game) && again('Same seed again', { seed }),
    ...(game === tournament ? tournamentItems((frame as TournamentFrame).state) : []),
    ...(game === league ? leagueItems((frame as LeagueFrame).state) : []),
    file !== undefined && {
      label: 'Replay in full',
      open: async () => printReplay(await readRecording(file), 'plain'),
    },
    {
      label: 'Main menu',
      open() {
        throw new Leave('menu');
      },
    },
  ]);
}
