import type { StoredGame } from '../../storage/history';
import { readRecording, type Recording } from '../../storage/recording';
import { resumeDungeon, resumeTournament } from '../../storage/resume';
import { RULE_SETS } from '../../rulesets/index';
import type { DungeonActions } from './dungeon';
import type { Navigation } from './navigation';
import type { Store } from './state';
import type { TournamentActions } from './tournament';

/** What can be done with a stored game. */
export interface LibraryActions {
  readonly resume: (game: StoredGame) => void;
  readonly showReplay: (recording: Recording) => void;
  readonly replayFile: (file: string) => void;
  readonly playAgain: (game: StoredGame) => void;
}

export function libraryActions(
  { getState }: Store,
  actions: Navigation & DungeonActions & TournamentActions,
): LibraryActions {
  const { attempt } = actions;
  const showReplay = (recording: Recording): void => {
    if (recording.game === 'tournament') actions.watchTournament(recording);
    else actions.enter({ screen: 'dungeon-replay', recording });
  };

  return {
    showReplay,
    replayFile: (file) => attempt(() => showReplay(readRecording(file))),
    resume: ({ game, file }) =>
      attempt(() => {
        if (game === 'dungeon') actions.playDungeon(resumeDungeon(file, getState().save));
        else actions.watchTournament(resumeTournament(file, getState().save));
      }),
    playAgain: ({ file, rules, seed, size }) =>
      attempt(() => {
        const recording = readRecording(file);
        if (recording.game === 'tournament') actions.newTournament(recording.teams, seed);
        else if (RULE_SETS.some(({ id }) => id === rules)) actions.newDungeon(rules ?? '', seed, size);
        else actions.notify("This version does not know that game's rules.");
      }),
  };
}
