import { type ReactElement, useMemo } from 'react';
import { at } from '../../../core/lists';
import type { Combatant } from '../../../dungeon/combatant';
import type { Preview } from '../../../text/dungeon/preview';
import { capitalised, type Message, section } from '../../../text/words';
import { fit, type Line, lineWidth, span } from '../../graphics/line';
import type { Bindings } from '../../kit/keys/commands';
import { useKeyNames } from '../../kit/keys/use-keys';
import { Lines } from '../../kit/lines';
import { LIST_INDENT, useList } from '../../kit/list';
import { actions } from '../../store/store';
import { useBody } from '../screen';
import { numberOf } from './fight-cast';
import type { Targeting } from './fight-field';
import { turnPaneWidth } from './fight-layout';
import { pointerToAll } from './fight-words';
import { targetRows } from './target-rows';

export interface TargetChoice {
  readonly command: string;
  readonly isDefault?: boolean;
  readonly target?: Combatant;
  readonly preview: Preview;
}

interface Targets {
  readonly element: ReactElement;
  readonly bindings: Bindings;
  readonly aim: Targeting;
  /** If the list has to cut outcomes: the marked one in a line as wide as the screen, and all for the explanation. */
  readonly overflow?: { readonly line: Line; readonly messages: readonly Message[] };
}

function inFull({ target, preview }: TargetChoice): string {
  return `${target ? `${target.name}: ${preview.text}` : capitalised(preview.text)}.`;
}

/** The list of a turn's targets, in so many rows. */
export function useTargets(
  choices: readonly TargetChoice[],
  height: number,
  resetKey: string | number,
): Targets {
  const body = useBody();
  const width = turnPaneWidth(body) - 2;
  const [explainKey = ''] = useKeyNames('explain');
  const { items, common, isCut } = useMemo(() => {
    const targets = choices.flatMap(({ target }) => target ?? []);
    const numbers = targets.map((target) => numberOf(target, targets));
    const { rows, common, isCut } = targetRows(
      choices.map(({ target, preview: { text, kills } }) => ({
        name: target?.name,
        text,
        tone: kills > 0 ? 'good' : undefined,
      })),
      { width: width - LIST_INDENT, height },
    );
    const items = choices.map((choice, place) => ({
      choice,
      number: numbers[place] ?? (Math.max(0, ...numbers) + 1) % 10,
      lines: at(rows, place),
    }));
    return { items, common, isCut };
  }, [choices, width, height]);
  const list = useList({
    items,
    initial: choices.findIndex(({ isDefault }) => isDefault),
    resetKey,
    width,
    numberOf: ({ number }) => number,
    onSelect: ({ choice }) => actions.act(choice.command),
    line: ({ lines }) => at(lines, 0),
    below: ({ lines }) => lines.slice(1),
  });
  const marked = list.marked?.choice;
  const onPick = (picked: Combatant): void =>
    actions.act(choices.find(({ target }) => target?.who.is(picked.who))?.command ?? '');
  const overflowOf = (choice: TargetChoice): Targets['overflow'] => {
    const pointer = pointerToAll(explainKey);
    return {
      line: [span(fit(` ${inFull(choice)}`, body.width - 2 - lineWidth([pointer])), 'strong'), ' ', pointer],
      messages: section('The choices', choices.map(inFull)),
    };
  };
  return {
    bindings: list.bindings,
    aim: { target: marked?.target, foreseen: marked?.preview.events, onPick },
    overflow: isCut && marked ? overflowOf(marked) : undefined,
    element: (
      <>
        {list.element}
        {common.length > 0 && (
          <Lines lines={common.map((line) => [' '.repeat(LIST_INDENT), ...line])} width={width} />
        )}
      </>
    ),
  };
}
