import { InputError } from '../../core/input-error';
import { capitalised } from '../../text/words';
import { SMALLEST } from '../terminal/capabilities';
import type { Route, Sheet, Store } from './state';

export interface Navigation {
  readonly open: (route: Route) => void;
  /** Opens a game or its set-up, from which Esc leads to the menu, set-up or History that led to it. */
  readonly enter: (route: Route) => void;
  readonly back: () => void;
  readonly home: () => void;
  readonly showSheet: (sheet: Sheet | undefined) => void;
  readonly notify: (notice: string | undefined) => void;
  /** Runs something that the user's input may make fail, and shows the reason if it does. */
  readonly attempt: (work: () => void | Promise<void>) => void;
}

export const TITLE: Route = { screen: 'title' };

/** What is over once a game or its set-up is entered: a question that was answered, or the game before. */
const PASSING: readonly Route['screen'][] = ['prompt', 'game', 'replay', 'tournament'];

export function navigation({ getState, setState }: Store): Navigation {
  const go = (route: Route, trail: readonly Route[]): void =>
    setState({ route, trail, visit: getState().visit + 1, sheet: undefined });

  const closeGame = (): void => {
    const { play, watch, notice } = getState();
    const loss = (play ?? watch)?.run?.close();
    setState({ play: undefined, watch: undefined, warning: undefined, notice: loss ?? notice });
  };

  const explain = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    const notice = capitalised(error.message);
    // What names a file is too long for the heading, and must keep its letter case.
    if (/[:;]/.test(notice) || notice.length > SMALLEST.width - 2)
      setState({ sheet: { title: 'That did not work', messages: error.causes.map((text) => ({ text })) } });
    else setState({ notice });
  };
  return {
    open: (route) => go(route, [...getState().trail, getState().route]),
    enter(route) {
      closeGame();
      const came = [...getState().trail, getState().route].filter(({ screen }) => !PASSING.includes(screen));
      go(route, came.at(-1)?.screen === route.screen ? came.slice(0, -1) : came);
    },
    back() {
      const { trail } = getState();
      closeGame();
      go(trail.at(-1) ?? TITLE, trail.slice(0, -1));
    },
    home() {
      closeGame();
      go(TITLE, []);
    },
    showSheet: (sheet) => setState({ sheet }),
    notify(notice) {
      if (notice !== getState().notice) setState({ notice });
    },
    attempt(work) {
      try {
        work()?.catch(explain);
      } catch (error) {
        explain(error);
      }
    },
  };
}
