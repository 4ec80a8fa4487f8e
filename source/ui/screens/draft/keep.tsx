import { type ReactElement, useState } from 'react';
import { choosing } from '../../../arena/draft/commands';
import { keeping } from '../../../arena/draft/market';
import { beastOf } from '../../../arena/draft/series';
import { at } from '../../../core/lists';
import { nameOf } from '../../../text/draft/table';
import { fit, paragraphs, span } from '../../graphics/line';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { actions } from '../../store/store';
import { NAME_WIDTH, offerLine, taskTitle } from './lines';
import { DraftTableScreen, type DraftTurn } from './table-screen';
import { CHOICE_WIDTH } from './table-view';

/** Fighters are chosen one by one, and chosen again to take that back. The last choice settles it. */
export function KeepScreen({ table, team, log }: DraftTurn): ReactElement {
  const [kept, setKept] = useState<readonly string[]>([]);
  const own = table.teams[team];
  const list = useList({
    items: own,
    line: (type) =>
      kept.includes(type)
        ? [fit(nameOf(table, type), NAME_WIDTH), span('stays', 'accent')]
        : offerLine(table, team, type),
    onSelect(type) {
      const next = kept.includes(type) ? kept.filter((other) => other !== type) : [...kept, type];
      if (next.length < table.content.terms.kept) setKept(next);
      else actions.act(choosing(table, next));
    },
    width: CHOICE_WIDTH,
  });
  const market = table.market.map((type) => `${nameOf(table, type)}(${beastOf(table, type).price})`);
  const withMarked = own.filter((type) => kept.includes(type) || type === list.marked);
  const isWhole = withMarked.length === table.content.terms.kept;
  const left = isWhole
    ? `That would leave ${keeping(table, team, withMarked).gold[team]} gold to spend.`
    : '';
  return (
    <DraftTableScreen
      {...{ table, team, log }}
      marked={list.marked ?? at(own, 0)}
      title={taskTitle(table, team)}
      bindings={list.bindings}
      labels={{ select: 'keep' }}
    >
      {list.element}
      <Lines
        lines={[
          [span(left, 'gold')],
          ...paragraphs([`For sale next: ${market.join(' ')}`], CHOICE_WIDTH, 'quiet'),
        ]}
        width={CHOICE_WIDTH}
      />
    </DraftTableScreen>
  );
}
