import { type ReactElement, useMemo } from 'react';
import { at } from '../../../core/lists';
import type { Combatant } from '../../../dungeon/combatant';
import { PARTY_LIMIT } from '../../../dungeon/party';
import type { Preview } from '../../../text/dungeon/preview';
import { say } from '../../../text/words';
import { Lines } from '../../components/lines';
import { LIST_INDENT, useList } from '../../components/list';
import { useBody } from '../../components/screen';
import { fit, lineWidth, span, widest, wrap } from '../../draw/line';
import type { Bindings } from '../../keys/commands';
import { actions } from '../../store/store';
import { numberOf } from './fight-cast';
import type { Aim } from './fight-field';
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
  readonly aim: Aim;
}

/** What is left of a name at the least, however long the outcomes are. */
const SHORTEST_NAME = 7;

/** The parts of an outcome, after its first, that are the same whatever the target. */
function commonParts(choices: readonly Choice[]): string[] {
  const [first = [], ...others] = choices.map(({ preview }) => preview.text.split(', ').slice(1));
  return others.length > 0 ? first.filter((part) => others.every((parts) => parts.includes(part))) : [];
}

/** The list of a turn's targets. Where room is short, what all outcomes share is said once, under the list. */
export function useTargets(choices: readonly Choice[], resetKey: string | number): Targets {
  const width = turnPaneWidth(useBody()) - 2;
  const { rows, common } = useMemo(() => {
    const targets = choices.flatMap(({ target }) => target ?? []);
    const longestName = widest(targets.map(({ name }) => name));
    const leftBy = (texts: readonly string[]): number => width - LIST_INDENT - 1 - widest(texts);
    const shared =
      leftBy(choices.map(({ preview }) => preview.text)) < longestName ? commonParts(choices) : [];
    const texts = choices.map(({ preview }) =>
      preview.text
        .split(', ')
        .filter((part) => !shared.includes(part))
        .join(', '),
    );
    const nameWidth = Math.min(longestName, Math.max(SHORTEST_NAME, leftBy(texts)));
    const numbers = targets.map((target) => numberOf(target, targets));
    return {
      common: shared.length > 0 ? wrap(say(`and ${shared.join(', ')}`, 'quiet'), width - LIST_INDENT, 0) : [],
      rows: choices.map((choice, place) => {
        const name = choice.target ? `${fit(choice.target.name, nameWidth)} ` : '';
        const outcome = say(at(texts, place), choice.preview.kills > 0 ? 'good' : undefined);
        const room = width - LIST_INDENT - lineWidth([name]);
        const lines = wrap(outcome, room, 0);
        return {
          ...choice,
          number: numbers[place] ?? (Math.max(0, ...numbers) + 1) % 10,
          line: [name, ...(choice.target ? [span(outcome.text, outcome.tone)] : at(lines, 0))],
          rest:
            lines.length === 1 ? [] : choice.target ? wrap(outcome, width - LIST_INDENT, 0) : lines.slice(1),
        };
      }),
    };
  }, [choices, width]);
  const list = useList({
    items: rows,
    initial: choices.findIndex(({ isDefault }) => isDefault),
    resetKey,
    width,
    numberOf: ({ number }) => number,
    onSelect: ({ command }) => actions.act(command),
    line: ({ line }) => line,
  });
  const { marked } = list;
  const rest = [...(marked?.rest ?? []), ...common].slice(0, Math.max(0, PARTY_LIMIT - choices.length));
  const onPick = (body: Combatant): void =>
    actions.act(choices.find(({ target }) => target?.who.is(body.who))?.command ?? '');
  return {
    bindings: list.bindings,
    aim: { target: marked?.target, foreseen: marked?.preview.events, onPick },
    element: (
      <>
        {list.element}
        <Lines lines={rest.map((line) => [span(' '.repeat(LIST_INDENT)), ...line])} width={width} />
      </>
    ),
  };
}
