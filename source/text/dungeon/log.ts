import type { DungeonEvent } from '../../dungeon/events';
import type { Frame } from '../../dungeon/frame';
import { type Message, textsOf } from '../words';
import { statusTag } from './effects';
import { goalOf } from './rules';
import { tell } from './sentences';

/** These finish the line of the blow that caused them. */
const SEQUELS: readonly DungeonEvent['type'][] = [
  'fell',
  'doorstep',
  'averted',
  'petrified',
  'cured',
  'summoned',
];

type Clause = readonly [target: string, effect: string];

/** A few words for what a move did to one target, or undefined if the event is not the mover's doing. */
function clauseOf(event: DungeonEvent, mover: string): Clause | undefined {
  if (event.type === 'attack' && event.attacker === mover) {
    if (!event.hit) return [event.target, 'is missed'];
    return [event.target, event.damage > 0 ? `-${event.damage}` : 'blocks'];
  }
  if (event.type === 'heal' && event.healer === mover) return [event.target, `+${event.amount}`];
  return event.type === 'status' && event.source === mover
    ? [event.name, statusTag(event.status, event.amount)]
    : undefined;
}

/** "Rat -3, exposed 1", or for the same effect on many, "block 4 each". */
function joinClauses(clauses: readonly Clause[]): string {
  const effects = new Set(clauses.map(([, effect]) => effect));
  const targets = new Set(clauses.map(([target]) => target));
  if (
    effects.size === 1 &&
    targets.size > 2 &&
    targets.size === clauses.length &&
    /\d/.test([...effects].join())
  )
    return `${[...effects].join()} each`;
  return clauses
    .map(([target, effect], index) => (target === clauses[index - 1]?.[0] ? effect : `${target} ${effect}`))
    .join(', ');
}

interface Line {
  readonly opening: Message;
  readonly mover?: string;
  readonly clauses: Clause[];
  readonly sequels: Message[];
}

/** What one action caused, a line for each blow or move. */
export function describeEvents(events: readonly DungeonEvent[]): Message[] {
  const lines: Line[] = [];
  for (const event of events) {
    const line = lines.at(-1);
    const clause = line?.mover === undefined ? undefined : clauseOf(event, line.mover);
    const message = tell(event);
    if (clause) line?.clauses.push(clause);
    else if (message && line && SEQUELS.includes(event.type)) line.sequels.push(message);
    else if (message)
      lines.push({
        opening: message,
        mover: event.type === 'move' ? event.name : undefined,
        clauses: [],
        sequels: [],
      });
  }
  return lines.map(({ opening, mover, clauses, sequels }) => {
    const start =
      mover === undefined
        ? opening.text
        : `${opening.text}${clauses.length > 0 ? ': ' : ''}${joinClauses(clauses)}.`;
    return {
      text: [start, ...textsOf(sequels)].join(' '),
      tone: sequels.at(-1)?.tone ?? opening.tone,
    };
  });
}

/** A game's whole log, which opens with its goal, and how long it was after each action. */
export function logOf(
  moments: readonly { readonly frame: Frame; readonly events: readonly DungeonEvent[] }[],
): { messages: Message[]; lengths: number[] } {
  const messages = moments.slice(0, 1).map(({ frame }): Message => ({ text: goalOf(frame.state) }));
  return { messages, lengths: moments.map(({ events }) => messages.push(...describeEvents(events))) };
}
