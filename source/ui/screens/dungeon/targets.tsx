import type { ReactElement } from 'react';
import type { Combatant } from '../../../dungeon/combatant';
import type { Preview } from '../../../text/dungeon/preview';
import { say } from '../../../text/words';
import { Lines } from '../../components/lines';
import { useList } from '../../components/list';
import { useBody } from '../../components/screen';
import { fit, type Line, span, widest, wrap } from '../../draw/line';
import type { Bindings } from '../../keys/commands';
import { actions } from '../../store/store';
import { turnPaneWidth } from './fight-layout';

export interface Choice {
  readonly command: string;
  readonly isDefault?: boolean;
  readonly target?: Combatant;
  readonly preview: Preview;
}

interface Targets {
  readonly element: ReactElement;
  readonly bindings: Bindings;
  /** For the fight's view: the marked choice, and the way to make one by a click on its target. */
  readonly aim: {
    readonly target?: Combatant;
    readonly foreseen?: readonly unknown[];
    readonly onPick: (body: Combatant) => void;
  };
}

/** The marker and the number in front of each item. */
const INDENT = 4;

/** The list of a turn's targets. Where room is short, names give way to outcomes: the numbers tell who is meant. */
export function useTargets(choices: readonly Choice[], resetKey: string | number): Targets {
  const width = turnPaneWidth(useBody()) - 2;
  const longest = widest(choices.map(({ preview }) => preview.text));
  const nameWidth = Math.min(
    widest(choices.map(({ target }) => target?.name ?? '')),
    width - INDENT - 1 - longest,
  );
  const linesOf = ({ preview }: Choice): Line[] =>
    wrap(say(preview.text, preview.kills > 0 ? 'good' : undefined), width - INDENT, 0);
  const list = useList({
    items: choices,
    initial: choices.findIndex(({ isDefault }) => isDefault),
    resetKey,
    width,
    onSelect: ({ command }) => actions.act(command),
    line: (choice) => [
      choice.target && nameWidth > 1 ? `${fit(choice.target.name, nameWidth)} ` : '',
      ...(linesOf(choice)[0] ?? []),
    ],
  });
  const { marked } = list;
  const rest = marked && choices.length < 5 ? linesOf(marked).slice(1, 6 - choices.length) : [];
  const onPick = (body: Combatant): void =>
    actions.act(choices.find(({ target }) => target?.who.is(body.who))?.command ?? '');
  return {
    bindings: list.bindings,
    aim: { target: marked?.target, foreseen: marked?.preview.events, onPick },
    element: (
      <>
        {list.element}
        <Lines lines={rest.map((line) => [span(' '.repeat(INDENT)), ...line])} width={width} />
      </>
    ),
  };
}
