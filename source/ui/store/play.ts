import { joined, type Moment } from '../../core/moment';
import type { Run } from '../../storage/run';
import { extendLog } from '../../text/narrator';
import type { Navigation } from './navigation';
import type { Store } from './state';

/** For any game that takes turns with the player. */
export interface PlayActions {
  readonly playRun: (run: Run) => void;
  /** A command that is not legal does nothing. */
  readonly act: (command: string) => void;
  /** Several commands as one turn, for as long as each leaves `goesOn` true. */
  readonly actWhile: (commands: readonly string[], goesOn: (moment: Moment) => boolean) => void;
}

export function playActions({ getState, setState }: Store, { enter }: Navigation): PlayActions {
  const actWhile: PlayActions['actWhile'] = (commands, goesOn) => {
    const { play } = getState();
    if (!play) return;
    const { run, turn } = play;
    const moments: Moment[] = [];
    for (const command of commands) {
      const played = run.play(command);
      if (played) moments.push(played);
      if (!played || !goesOn(played)) break;
    }
    if (moments.length === 0) return;
    const moment = joined(moments);
    const log = extendLog(play.log, run.game.narrator.log(moment));
    setState({ play: { run, moment, before: play.moment.frame, turn: turn + 1, log }, warning: run.warning });
  };
  return {
    actWhile,
    act: (command) => actWhile([command], () => true),
    playRun(run) {
      enter({ screen: 'game' });
      setState({ play: { run, moment: run.moment, turn: 0, log: run.log }, warning: run.warning });
    },
  };
}
