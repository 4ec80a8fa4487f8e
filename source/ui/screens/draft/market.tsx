import type { ReactElement } from 'react';
import { choosing } from '../../../arena/draft/commands';
import { affordable } from '../../../arena/draft/market';
import { at } from '../../../core/lists';
import { purchaseWarning } from '../../../text/draft/table';
import { useList } from '../../kit/list';
import { actions } from '../../store/store';
import { offerLine, taskTitle } from './lines';
import { DraftTableScreen, type DraftTurn } from './table-screen';
import { CHOICE_WIDTH } from './table-view';

/** The market, to buy from or, while the computer has the turn, to look through. */
export function MarketScreen({ table, team, log }: DraftTurn): ReactElement {
  const { market, players, turn } = table;
  const mover = players[turn ?? team];
  const isWaiting = mover.kind !== 'human';
  const waiting = `${mover.name} is thinking…`;
  const initial = Math.max(
    0,
    market.findIndex((type) => affordable(table, team).includes(type)),
  );
  const list = useList({
    items: market,
    line: (type) => offerLine(table, team, type),
    onSelect(type) {
      if (isWaiting) actions.notify(waiting);
      else if (!affordable(table, team).includes(type)) actions.notify(purchaseWarning(table, team, type));
      else actions.act(choosing(table, [type]));
    },
    width: CHOICE_WIDTH,
    initial,
    resetKey: [team, table.teams[team].length, initial].join(),
  });
  return (
    <DraftTableScreen
      {...{ table, team, log }}
      marked={list.marked ?? at(market, 0)}
      title={isWaiting ? waiting : taskTitle(table, team)}
      bindings={list.bindings}
      labels={{ select: 'buy' }}
    >
      {list.element}
    </DraftTableScreen>
  );
}
