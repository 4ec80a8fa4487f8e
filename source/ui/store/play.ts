import type { Run } from '../../storage/run';
import { extendLog } from '../../text/narrator';
import type { Navigation } from './navigation';
import type { Store } from './state';

/** For any game that takes turns with the player. */
export interface PlayActions {
  readonly playRun: (run: Run) => void;
  /** A command that is not legal does nothing. */
  readonly act: (command: string) => void;
}

export function playActions({ getState, setState }: Store, { enter }: Navigation): PlayActions {
  return {
    playRun(run) {
      enter({ screen: 'game' });
      setState({ play: { run, moment: run.moment, turn: 0, log: run.log }, warning: run.warning });
    },
    act(command) {
      const { play } = getState();
      const moment = play?.run.play(command);
      if (!play || !moment) return;
      const { run, turn } = play;
      const log = extendLog(play.log, run.game.narrator.log(moment));
      setState({
        play: { run, moment, before: play.moment.frame, turn: turn + 1, log },
        warning: run.warning,
      });
    },
  };
}
