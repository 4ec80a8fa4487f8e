import { at } from '../../core/lists';
import type { Action } from '../../dungeon/actions';
import type { Size } from '../../dungeon/level';
import { reduceDungeon } from '../../dungeon/reducer';
import { ruleSetNamed } from '../../rulesets/index';
import { type DungeonGame, recordOutcome, startDungeon } from '../../storage/dungeon-game';
import { freshSeed } from '../../storage/seeds';
import { describeEvents, logOf } from '../../text/dungeon/log';
import { keyRouter } from '../keys/router';
import type { Navigation } from './navigation';
import type { Store } from './state';

export interface DungeonActions {
  readonly playDungeon: (game: DungeonGame) => void;
  readonly newDungeon: (rules: string, seed?: string, size?: Size) => void;
  readonly act: (action: Action) => void;
}

export function dungeonActions({ getState, setState }: Store, { enter }: Navigation): DungeonActions {
  const playDungeon = ({ rules, journal, moments }: DungeonGame): void => {
    enter({ screen: 'dungeon' });
    const moment = at(moments, moments.length - 1);
    setState({
      delve: { rules, journal, moment, turn: 0, log: logOf(moments).messages },
      warning: journal.warning,
    });
  };

  return {
    playDungeon,
    newDungeon: (rules, seed = freshSeed(), size) =>
      playDungeon(startDungeon(ruleSetNamed(rules), { seed, size }, getState().save)),
    act(action) {
      const { delve } = getState();
      if (!delve) return;
      const { frame } = delve.moment;
      const outcome = reduceDungeon(delve.rules, frame.state, action);
      const { state, events } = outcome;
      if (state === frame.state) return;
      const moment = recordOutcome(delve, frame, action, outcome);
      if (state.phase !== frame.state.phase && state.phase !== 'explore') keyRouter.ignoreRepeats();
      const news = describeEvents(events);
      const log = news.length > 0 ? [...delve.log, ...news] : delve.log;
      setState({ delve: { ...delve, moment, turn: delve.turn + 1, log }, warning: delve.journal.warning });
    },
  };
}
