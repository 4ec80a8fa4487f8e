import type { Message } from '../words';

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
