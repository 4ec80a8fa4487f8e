import { type ReactElement, useState } from 'react';
import type { DungeonGame } from '../../../games/dungeon/game';
import { highestOpen } from '../../../storage/fame';
import { readHistory } from '../../../storage/history';
import { dungeonIllustration } from '../../graphics/illustrations';
import { span } from '../../graphics/line';
import { Lines } from '../../kit/lines';
import { useList } from '../../kit/list';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { actions } from '../../store/store';
import { Screen, useBody } from '../screen';

const ABOUT = 'Each difficulty adds its rule to those before it. A win opens the next.';

export function LadderScreen({
  game,
  seed,
}: {
  readonly game: DungeonGame;
  readonly seed?: string;
}): ReactElement {
  const body = useBody();
  const [open] = useState(() => highestOpen(game, readHistory().games));
  const rules = ['The game as it comes.', ...(game.ladder ?? [])];
  const picture = useIllustration(dungeonIllustration(), {
    width: body.width,
    height: body.height - rules.length - 4,
  });
  const list = useList({
    items: rules.map((rule, step) => ({ rule, step })),
    initial: open,
    numberOf: ({ step }) => step,
    lastNumber: rules.length,
    width: inside(body).width,
    line: ({ rule, step }) =>
      step <= open ? [span(' Open    ', 'good'), rule] : [span(` Locked  ${rule}`, 'quiet')],
    onSelect: ({ step }) =>
      step <= open
        ? actions.newGame(game, { seed, difficulty: step })
        : actions.notify(`Difficulty ${step} opens with a win at ${step - 1}.`),
  });
  return (
    <Screen
      title={`${game.name} · Difficulty`}
      about={ABOUT}
      bindings={list.bindings}
      labels={{ select: 'begin' }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane
        title="Choose a difficulty"
        width={body.width}
        height={body.height - picture.length}
        lines={[[span(ABOUT, 'quiet')], []]}
      >
        {list.element}
      </Pane>
    </Screen>
  );
}
