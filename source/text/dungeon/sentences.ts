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

/** One event on its own. Some need no words. */
export const SENTENCES: ByType<DungeonEvent, Message | undefined> = {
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
  fled: () => say('You get away.', 'gold'),
  cornered: () => say('You fail to get away.', 'bad'),
  victory: ({ reward }) => say(`The fight is won: +${reward} treasure.`, 'gold'),
  won: () => say('Victory! The dungeon is yours.', 'good'),
  lost: ({ killer }) => say(`Defeat. The last of the party fell to ${killer ?? 'a trap'}.`, 'bad'),
};
