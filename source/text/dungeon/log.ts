import { at, countEach } from '../../core/lists';
import { listed, type Message, say } from '../words';

export interface Told {
  readonly message: Message | undefined;
  /** It finishes the line of the blow that caused it. */
  readonly isSequel: boolean;
}

export function joinSequels(told: readonly Told[]): Message[] {
  const lines: Message[] = [];
  for (const { message, isSequel } of told) {
    if (!message) continue;
    const last = isSequel ? lines.pop() : undefined;
    lines.push(last ? { text: `${last.text} ${message.text}`, tone: message.tone ?? last.tone } : message);
  }
  return lines;
}

/** Where lines are dear: neighbours that are alike become one. */
export function mergeAlike(messages: readonly Message[]): Message[] {
  const keyOf = ({ text, plural }: Message): string => (plural ? `${plural[0]}/${plural[2]}` : text);
  const groups: Message[][] = [];
  for (const message of messages) {
    const group = groups.at(-1);
    if (group?.[0] && keyOf(group[0]) === keyOf(message)) group.push(message);
    else groups.push([message]);
  }
  return groups.map((group) => {
    const first = at(group, 0);
    if (group.length === 1) return first;
    const names = [...countEach(group.map(({ text, plural }) => plural?.[1] ?? text))];
    const times = (text: string, count: number): string => (count > 1 ? `${text} (x${count})` : text);
    if (!first.plural || names.length === 1) return say(times(first.text, group.length), first.tone);
    return say(first.plural.with(1, listed(names.map((each) => times(...each)))).join(''), first.tone);
  });
}
