import type { Message } from '../../text/words';
import { fit, type Line, lineWidth, span } from '../draw/line';
import { activeCommands, type Bindings, type CommandName, COMMANDS } from './commands';

/** What a screen calls a command, where the usual name does not fit. */
export type Labels = Partial<Record<CommandName, string>>;

/** When the bar is too long, these go first. The help screen still lists them. */
const EXPENDABLE: readonly CommandName[] = [
  'digit',
  'back',
  'messages',
  'party',
  'follow',
  'quit',
  'choose',
  'scroll',
  'page',
  'explain',
];

export function keyBar(names: readonly CommandName[], labels: Labels, width: number): Line {
  const line = names.flatMap((name, index) => [
    index === 0 ? ' ' : '  ',
    span(COMMANDS[name].shown, 'accent'),
    ` ${labels[name] ?? COMMANDS[name].label}`,
  ]);
  const spare = EXPENDABLE.find((name) => names.includes(name));
  return lineWidth(line) <= width || !spare
    ? line
    : keyBar(
        names.filter((name) => name !== spare),
        labels,
        width,
      );
}

export function helpFor(about: string, bindings: Bindings): Message[] {
  const keys = activeCommands(bindings).map((name) => ({
    text: `  ${fit(COMMANDS[name].shown, 10)}${COMMANDS[name].help}`,
  }));
  return [{ text: about }, { text: '' }, { text: 'Keys', tone: 'strong' }, ...keys];
}
