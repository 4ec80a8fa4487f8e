import { type ReactElement, useState } from 'react';
import { choosing } from '../../../arena/draft/commands';
import { chanceOf } from '../../../arena/draft/series';
import { rivalOf } from '../../../arena/species';
import { at } from '../../../core/lists';
import { edgeOver, nameOf } from '../../../text/draft/table';
import { percent } from '../../../text/words';
import { fit, type Line, paragraphs, span } from '../../graphics/line';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { actions } from '../../store/store';
import { NAME_WIDTH, taskTitle, TONES } from './lines';
import { DraftTableScreen, type DraftTurn } from './table-screen';
import { CHOICE_WIDTH } from './table-view';

const RANKS = ['1st', '2nd', '3rd', '4th', '5th'];
const COLUMN = 5;
const HINT = 'Choose who goes first, then second… or choose one again to take it back.';

/** Those who are not chosen follow in the order of buying. With two people, the other is first asked to look away. */
export function OrderScreen({ table, team, log }: DraftTurn): ReactElement {
  const { teams, players } = table;
  const [own, rivals, rival] = [teams[team], teams[rivalOf(team)], players[rivalOf(team)]];
  const [isAlone, setAlone] = useState(rival.kind !== 'human');
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const lineup = [...chosen, ...own.filter((type) => !chosen.includes(type))];
  const isWhole = chosen.length >= own.length - 1;

  const lineOf = (type: string): Line => [
    span(`${RANKS[lineup.indexOf(type)]} `, isWhole || chosen.includes(type) ? 'accent' : 'quiet'),
    fit(nameOf(table, type), NAME_WIDTH - 1),
    ...rivals.map((other) =>
      span(percent(chanceOf(table, type, other)).padStart(COLUMN), TONES[edgeOver(table, type, other)]),
    ),
  ];
  const list = useList({
    items: [...own, null],
    line: (type) => (type ? lineOf(type) : ['Fight in this order']),
    onSelect(type) {
      if (type)
        setChosen(chosen.includes(type) ? chosen.filter((other) => other !== type) : [...chosen, type]);
      else actions.act(choosing(table, lineup));
    },
    width: CHOICE_WIDTH,
    initial: isWhole ? own.length : own.indexOf(at(lineup, chosen.length)),
    resetKey: chosen.join(),
  });
  const heading = rivals
    .map((type) =>
      nameOf(table, type)
        .slice(0, COLUMN - 1)
        .padStart(COLUMN),
    )
    .join('');
  const notice = `The lineup is secret. ${rival.name}, look away until ${players[team].name} is done.`;
  return (
    <DraftTableScreen
      {...{ table, team, log }}
      marked={list.marked ?? at(lineup, 0)}
      title={taskTitle(table, team)}
      bindings={isAlone ? list.bindings : { select: () => setAlone(true) }}
      labels={{ select: isAlone ? (list.marked ? 'send in next' : 'fight') : 'ready' }}
    >
      {isAlone ? (
        <>
          <Lines
            lines={[[span(fit('    Chance to beat', NAME_WIDTH + 7), 'quiet'), span(heading, rivalOf(team))]]}
            width={CHOICE_WIDTH}
          />
          {list.element}
          <Lines lines={paragraphs([HINT], CHOICE_WIDTH, 'quiet')} width={CHOICE_WIDTH} />
        </>
      ) : (
        <Lines lines={[[], ...paragraphs([notice], CHOICE_WIDTH, 'gold')]} width={CHOICE_WIDTH} />
      )}
    </DraftTableScreen>
  );
}
