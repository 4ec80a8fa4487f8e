import type { Game, Setup } from '../../games/game';
import { tournament, type TournamentFrame } from '../../games/tournament/game';
import type { Recording } from '../../storage/recording';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import type { Navigation } from './navigation';
import type { PlayActions } from './play';
import type { Store } from './state';
import type { TournamentActions, TournamentRun } from './tournament';

/** The ways into a game of any kind, new or stored. */
export interface LibraryActions {
  readonly openRun: (run: Run) => void;
  readonly openRecording: (recording: Recording) => void;
  readonly newGame: (game: Game, setup?: Partial<Setup>) => void;
  readonly resume: (file: string) => void;
  readonly replay: (file: string) => void;
  readonly playAgain: (file: string) => void;
}

async function read(file: string): Promise<Recording> {
  return (await import('../../storage/recording')).readRecording(file);
}

export function libraryActions(
  { getState }: Store,
  actions: Navigation & PlayActions & TournamentActions,
): LibraryActions {
  const { attempt } = actions;
  // A tournament is only watched, live or not, and so has a part of the store to itself.
  const openRun = (run: Run): void =>
    run.game === tournament ? actions.watchLive(run as TournamentRun) : actions.playRun(run);
  const openRecording = (recording: Recording): void => {
    if (recording.game !== tournament) actions.enter({ screen: 'replay', recording });
    else actions.watchTournament((recording.momentAt(recording.length - 1).frame as TournamentFrame).state);
  };
  const newGame = (game: Game, setup?: Partial<Setup>): void =>
    openRun(Run.start(game, { ...setup, seed: setup?.seed ?? freshSeed() }, getState().save));
  return {
    openRun,
    openRecording,
    newGame,
    replay: (file) => attempt(async () => openRecording(await read(file))),
    resume: (file) =>
      attempt(async () =>
        openRun(await (await import('../../storage/resume')).resumeRun(file, getState().save)),
      ),
    playAgain: (file) =>
      attempt(async () => {
        const recording = await read(file);
        newGame(recording.game, recording.game.setupOf(recording.header, recording.momentAt(0).frame));
      }),
  };
}
