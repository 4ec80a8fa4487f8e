import { type ReactElement, useMemo } from 'react';
import { at, sum } from '../../../core/lists';
import type { Combatant } from '../../../dungeon/combatant';
import type { Size } from '../../../dungeon/level';
import type { Bindings } from '../../../flows/commands';
import type { Preview } from '../../../text/dungeon/preview';
import { capitalised, type Message, section } from '../../../text/words';
import { fit, indented, type Line, lineWidth, span, widest, wrap } from '../../graphics/line';
import { useBody } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { LIST_INDENT, useList } from '../../kit/list';
import { actions } from '../../store/store';
import { turnPaneWidth } from './fight-layout';
import { targetNumber } from './fight-sides';
import type { Targeting } from './fight-view';
import { useShowsAll } from './scene';

export interface TargetChoice {
  readonly command: string;
  readonly isDefault?: boolean;
  /** The digit of a choice that has no target, if not 1. */
  readonly number?: number;
  readonly target?: Combatant;
  readonly preview: Preview;
}

interface TargetList {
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
): TargetList {
  const body = useBody();
  const width = turnPaneWidth(body) - 2;
  const showsAll = useShowsAll();
  const { items, common, isCut } = useMemo(() => {
    const targets = choices.flatMap(({ target }) => target ?? []);
    const numbers = targets.map((target) => targetNumber(target, targets));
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
      number: numbers[place] ?? choice.number ?? 1,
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
  const overflowOf = (choice: TargetChoice): TargetList['overflow'] => {
    const pointer = span(showsAll, 'marked');
    return {
      line: [span(fit(` ${inFull(choice)}`, body.width - 2 - lineWidth([pointer])), 'strong'), ' ', pointer],
      messages: section('The choices', choices.map(inFull)),
    };
  };
  return {
    bindings: list.bindings,
    aim: { command: marked?.command, target: marked?.target, foreseen: marked?.preview.events, onPick },
    overflow: isCut && marked ? overflowOf(marked) : undefined,
    element: (
      <>
        {list.element}
        {common.length > 0 && <Lines lines={indented(common, LIST_INDENT)} width={width} />}
      </>
    ),
  };
}

/** What a choice comes to: parts between commas, after the name of its target if it has one. */
interface TargetText extends Message {
  readonly name?: string;
}

interface TargetRows {
  /** For each outcome, one line or more. */
  readonly rows: readonly (readonly Line[])[];
  /** What all outcomes share, if that is said once under them. */
  readonly common: readonly Line[];
  readonly isCut: boolean;
}

const COMMA = ', ';
/** What is left of a name at the least, however long the outcomes are. */
const SHORTEST_NAME = 7;

/** Lays the outcomes out in the plainest way that leaves them whole. Failing that, each has one line and is cut. */
export function targetRows(outcomes: readonly TargetText[], { width, height }: Size): TargetRows {
  const longestName = widest(outcomes.map(({ name = '' }) => name));
  const leftBy = (all: readonly TargetText[]): number => width - 1 - widest(all.map(({ text }) => text));
  const oneLineEach = (all: readonly TargetText[], nameWidth: number): Line[][] =>
    all.map((outcome) => [[headOf(outcome, nameWidth), span(outcome.text, outcome.tone)]]);
  if (leftBy(outcomes) >= longestName)
    return { rows: oneLineEach(outcomes, longestName), common: [], isCut: false };

  const forms = [withoutCommonParts(outcomes, width), { own: outcomes, common: [] }];
  const shortened = (own: readonly TargetText[]): number =>
    Math.min(longestName, Math.max(SHORTEST_NAME, leftBy(own)));
  const layouts = [() => longestName, shortened].flatMap((nameWidthOf) =>
    forms.map(({ own, common }) => ({
      rows: own.map((one) => wrapped(one, nameWidthOf(own), width)),
      common,
    })),
  );
  const whole = layouts.find(
    ({ rows, common }) => sum(rows, ({ length }) => length) + common.length <= height,
  );
  return whole
    ? { ...whole, isCut: false }
    : { rows: oneLineEach(outcomes, shortened(outcomes)), common: [], isCut: true };
}

function headOf({ name }: TargetText, nameWidth: number): string {
  return name === undefined ? '' : `${fit(name, nameWidth)} `;
}

/** The first part of an outcome always stays with it. */
function withoutCommonParts(
  outcomes: readonly TargetText[],
  width: number,
): { own: TargetText[]; common: Line[] } {
  const [first = [], ...others] = outcomes.map(({ text }) => text.split(COMMA).slice(1));
  const shared = first.filter((part) => others.length > 0 && others.every((parts) => parts.includes(part)));
  const ownOf = (text: string): string[] =>
    text.split(COMMA).filter((part, place) => place === 0 || !shared.includes(part));
  return {
    own: outcomes.map((outcome) => ({ ...outcome, text: ownOf(outcome.text).join(COMMA) })),
    common: shared.length > 0 ? wrap({ text: `and ${shared.join(COMMA)}`, tone: 'quiet' }, width, 0) : [],
  };
}

/** Breaks after a comma or a colon. A later line starts under the first part, or as near to that as it fits. */
function wrapped(outcome: TargetText, nameWidth: number, width: number): Line[] {
  const head = headOf(outcome, nameWidth);
  const indent = lineWidth([head]);
  const texts = [''];
  const parts = outcome.text.split(/(?<=[,:]) /);
  for (const part of parts.flatMap((each) => (each.length > width ? each.split(' ') : each))) {
    const joined = `${texts.at(-1)} ${part}`.trimStart();
    if (joined.length <= (texts.length === 1 ? width - indent : width)) texts[texts.length - 1] = joined;
    else texts.push(part);
  }
  return texts.map((text, row) => [
    row === 0 ? head : ' '.repeat(Math.max(0, Math.min(indent, width - text.length))),
    span(text, outcome.tone),
  ]);
}
