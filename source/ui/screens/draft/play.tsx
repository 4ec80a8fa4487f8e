import { type ReactElement, useMemo, useState } from 'react';
import { computerViewOf } from '../../../analysis/draft/computer';
import type { Series } from '../../../arena/draft/series';
import { TEAMS } from '../../../arena/species';
import type { DraftMoment } from '../../../text/draft/narrator';
import { useTask } from '../../kit/tasks';
import { useTimeout } from '../../kit/timers';
import type { Play } from '../../store/state';
import { actions } from '../../store/store';
import { MatchScreens } from './match';
import { newDraft } from './menu';
import { KeepScreen, MarketScreen, OrderScreen } from './turns';

/** The computer waits this long, so that its move can be told from the one before. */
const PAUSE_MS = 500;

/** Makes the computer's move, if the turn is its own. It thinks on another thread. */
function useComputer(series: Series | undefined): void {
  const question = useMemo(() => series && computerViewOf(series), [series]);
  const { result: move } = useTask('draftMove', question);
  const [waitedFor, setWaitedFor] = useState<unknown>();
  useTimeout(question && PAUSE_MS, question, () => setWaitedFor(question));
  useTimeout(move && waitedFor === question ? 0 : undefined, question, () => actions.act(move ?? ''));
}

export function DraftPlay({ play }: { readonly play: Play }): ReactElement {
  const moment = play.moment as DraftMoment;
  const table = moment.frame.state;
  const [seen, setSeen] = useState<DraftMoment>();
  const match = seen === moment ? undefined : moment.events.find((event) => event.type === 'match');
  useComputer(match ? undefined : table);

  if (match) {
    const items = table.turn
      ? [{ label: 'Next match', open: () => setSeen(moment) }]
      : [
          { label: 'Rematch', open: () => newDraft(table.players) },
          { label: 'Main menu', open: actions.home },
        ];
    return <MatchScreens key={match.number} {...{ moment, match, items }} />;
  }
  const people = TEAMS.filter((team) => table.players[team].kind === 'human');
  const team = people.find((each) => each === table.turn) ?? people[0] ?? table.turn ?? 'a';
  const turn = { table, team, log: play.log };
  if (table.phase === 'pick' || !people.some((each) => each === table.turn))
    return <MarketScreen {...turn} />;
  return table.phase === 'keep' ? <KeepScreen key={team} {...turn} /> : <OrderScreen key={team} {...turn} />;
}
