import { at, countEach, runsOf } from '../../core/lists';
import type { DungeonEvent } from '../../dungeon/events';
import { listed, type Message, say } from '../words';

/** A function for each type of event, so that none can be forgotten. */
export type ByType<Event extends { readonly type: string }, Result> = {
  readonly [Type in Event['type']]: (event: Event & { readonly type: Type }) => Result;
};

export function byType<Event extends { readonly type: string }, Result>(
  table: ByType<Event, Result>,
  event: Event,
): Result {
  return table[event.type as Event['type']](event);
}

/** The sentence for each event on its own. Some need none. */
export const COMMON_SENTENCES: ByType<DungeonEvent, Message | undefined> = {
  started: () => undefined,
  moved: () => undefined,
  treasure: ({ amount, inTrap }) =>
    say(
      inTrap
        ? `The trap fails to spring. It held ${amount || 'no'} treasure.`
        : `You find ${amount} treasure.`,
      'gold',
    ),
  trap: ({ wounds }) =>
    say(`A trap! ${wounds.map(({ who, damage }) => `${who.name} ${-damage}`).join(', ')}.`, 'bad'),
  stairs: () => say('You take the stairs.', 'strong'),
  fight: ({ monsters }) => say(`A fight: ${listed(monsters.map(({ who }) => who.name))}!`, 'strong'),
  attack({ by, who, hit, damage, blocked }) {
    if (!hit) return { ...say(`${by.name} misses ${who.name}.`, 'quiet'), plural: ['', by.name, ' miss.'] };
    const plural = [
      `${by.name} hits `,
      who.name,
      ` for ${damage}${blocked ? ` (${blocked} blocked)` : ''}.`,
    ] as const;
    return { ...say(plural.join(''), by.side === 'party' ? undefined : 'bad'), plural };
  },
  heal({ by, who, amount }) {
    if (amount === 0) return say(`${by.name} finds ${who.name} unhurt.`, 'quiet');
    const plural = [`${by.name} heals `, who.name, ` for ${amount}.`] as const;
    return by.is(who) ? say(`${by.name} heals ${amount}.`) : { text: plural.join(''), plural };
  },
  fell: ({ who }) =>
    who.side === 'party' ? say(`${who.name} has fallen!`, 'bad') : say(`${who.name} is slain.`, 'good'),
  autoStopped: ({ who }) => say(`Auto stops: ${who.name} is in a bad way.`, 'gold'),
  autoLimit: () => say('Auto stops: this fight is going nowhere.', 'gold'),
  fled: () => say('You get away.', 'gold'),
  cornered: () => say('You fail to get away.', 'bad'),
  victory: ({ reward }) => say(`The fight is won: +${reward} treasure.`, 'gold'),
  won: () => say('Victory! The dungeon is yours.', 'good'),
  lost: ({ killer }) => say(`Defeat. The last of the party fell to ${killer ?? 'a trap'}.`, 'bad'),
};

export interface LogEntry {
  readonly message: Message | undefined;
  /** A sequel finishes the line of the blow that caused it. */
  readonly isSequel: boolean;
}

export function joinSequels(told: readonly LogEntry[]): Message[] {
  const lines: Message[] = [];
  for (const { message, isSequel } of told) {
    if (!message) continue;
    const last = isSequel ? lines.pop() : undefined;
    lines.push(last ? { text: `${last.text} ${message.text}`, tone: message.tone ?? last.tone } : message);
  }
  return lines;
}

/** Makes one message of neighbours that are alike, where lines are dear. */
export function mergeAlike(messages: readonly Message[]): Message[] {
  const keyOf = ({ text, plural }: Message): string => (plural ? `${plural[0]}/${plural[2]}` : text);
  return runsOf(messages, (group, message) => keyOf(message) === keyOf(at(group, 0))).map((group) => {
    const first = at(group, 0);
    if (group.length === 1) return first;
    const names = [...countEach(group.map(({ text, plural }) => plural?.[1] ?? text))];
    const times = (text: string, count: number): string => (count > 1 ? `${text} (x${count})` : text);
    if (!first.plural || names.length === 1) return say(times(first.text, group.length), first.tone);
    return say(first.plural.with(1, listed(names.map((each) => times(...each)))).join(''), first.tone);
  });
}
