import { type ReactElement, useMemo, useState } from 'react';
import { affordable, commandChoosing, keeping } from '../../../arena/draft/choices';
import { fightersOf } from '../../../arena/draft/rules';
import { chanceOf, listingOf } from '../../../arena/draft/series';
import { rivalOf } from '../../../arena/species';
import { at } from '../../../core/lists';
import { creatureName, describeWait, edgeOver, purchaseWarning } from '../../../text/draft/table';
import { percent } from '../../../text/words';
import { cut, fit, type Line, paragraphs, span } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { useTask } from '../../kit/tasks';
import { useTimeout } from '../../kit/timers';
import { actions } from '../../store/store';
import { NAME_WIDTH, offerLine, outlookLines, taskTitle, TONES, withoutOdds } from './lines';
import { CHOICE_WIDTH, DraftTableScreen, type DraftTurn } from './table';

/** The market, to buy from or, while the rival has the turn, to look through. */
export function MarketScreen({ table, team, log }: DraftTurn): ReactElement {
  const { players, turn } = table;
  const market = table.phase === 'order' ? table.teams[team] : table.market;
  const mover = turn ?? team;
  const isComputer = players[mover].kind !== 'human';
  const isWaiting = isComputer || mover !== team;
  const waiting = isComputer ? `${players[mover].name} is thinking…` : `${describeWait(table, mover)}…`;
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
      else actions.act(commandChoosing(table, [type]));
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
      // The computer is too quick for the key bar to change.
      bindings={{ ...list.bindings, ...(isWaiting && !isComputer && { select: false, digit: false }) }}
      labels={{ select: 'buy' }}
    >
      {list.element}
    </DraftTableScreen>
  );
}

function toggled(chosen: readonly string[], type: string): string[] {
  return chosen.includes(type) ? chosen.filter((other) => other !== type) : [...chosen, type];
}

/** Fighters are chosen one by one, and chosen again to take that back. The last choice settles it. */
export function KeepScreen({ table, team, log }: DraftTurn): ReactElement {
  const [kept, setKept] = useState<readonly string[]>([]);
  const own = table.teams[team];
  const list = useList({
    items: own,
    line: (type) =>
      kept.includes(type)
        ? [fit(creatureName(table, type), NAME_WIDTH), span('stays', 'accent')]
        : offerLine(table, team, type),
    onSelect(type) {
      const next = toggled(kept, type);
      if (next.length < table.content.terms.kept) setKept(next);
      else actions.act(commandChoosing(table, next));
    },
    width: CHOICE_WIDTH,
  });
  const market = table.market.map((type) => `${creatureName(table, type)}(${listingOf(table, type).price})`);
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

const RANKS = ['1st', '2nd', '3rd', '4th', '5th'];
const COLUMN = 5;
const HINT = 'Choose who goes first, then second… or choose one again to take it back.';
const READY = 'Your lineup is set. Until your rival is ready too, you can still change it.';

/** Fighters who are not chosen follow in the order of buying. With two people at one keyboard, the other is first asked to look away. */
export function OrderScreen({
  table,
  team,
  log,
  isWatched,
}: DraftTurn & { readonly isWatched: boolean }): ReactElement {
  const { teams, players } = table;
  const [own, rivals, rival] = [teams[team], teams[rivalOf(team)], players[rivalOf(team)]];
  const [isAlone, setAlone] = useState(!isWatched);
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const lineup = [...chosen, ...own.filter((type) => !chosen.includes(type))];
  const isWhole = chosen.length >= own.length - 1;
  // A lineup that is ready before its turn stays on this machine until then, and can still be changed.
  const [isReady, setReady] = useState(false);
  const isDue = table.turn === team;
  const fight = (): void => actions.act(commandChoosing(table, lineup));
  useTimeout(isReady && isDue ? 0 : undefined, isDue, fight);

  const lineOf = (type: string): Line => [
    span(`${RANKS[lineup.indexOf(type)]} `, isWhole || chosen.includes(type) ? 'accent' : 'quiet'),
    fit(creatureName(table, type), NAME_WIDTH - 1),
    ...rivals.map((other) =>
      span(percent(chanceOf(table, type, other)).padStart(COLUMN), TONES[edgeOver(table, type, other)]),
    ),
  ];
  const list = useList({
    items: [...own, null],
    line: (type) => (type ? lineOf(type) : ['Fight in this order']),
    onSelect(type) {
      setReady(!type && !isDue);
      if (type) setChosen(toggled(chosen, type));
      else if (isDue) fight();
    },
    width: CHOICE_WIDTH,
    initial: isWhole ? own.length : own.indexOf(at(lineup, chosen.length)),
    resetKey: chosen.join(),
  });
  const heading = rivals
    .map((type) =>
      creatureName(table, type)
        .slice(0, COLUMN - 1)
        .padStart(COLUMN),
    )
    .join('');
  const { width } = useBody();
  const { result: outlooks } = useTask(
    'draftOrders',
    useMemo(() => ({ teams: fightersOf(table, table.teams), team }), [table, team]),
  );
  const advice = {
    title: `This order, against all that ${cut(rival.name, NAME_WIDTH)} could choose`,
    lines: outlooks ? outlookLines(table, team, outlooks, lineup, width) : withoutOdds(outlooks),
  };
  const notice = `The lineup is secret. ${rival.name}, look away until ${players[team].name} is done.`;
  return (
    <DraftTableScreen
      {...{ table, team, log }}
      marked={list.marked ?? at(lineup, 0)}
      title={isReady ? `${describeWait(table, rivalOf(team))}…` : taskTitle(table, team)}
      advice={isAlone ? advice : undefined}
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
          <Lines lines={paragraphs([isReady ? READY : HINT], CHOICE_WIDTH, 'quiet')} width={CHOICE_WIDTH} />
        </>
      ) : (
        <Lines lines={[[], ...paragraphs([notice], CHOICE_WIDTH, 'gold')]} width={CHOICE_WIDTH} />
      )}
    </DraftTableScreen>
  );
}
