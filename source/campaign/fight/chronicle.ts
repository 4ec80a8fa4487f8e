import type { Identity } from '../../dungeon/combatant';
import { NOBODY } from '../model/bodies';
import type { CampaignEvent } from '../model/events';
import type { CampaignPhase, Chronicle, HeroStats } from '../model/state';

export const BY_RELICS = 'relics';
export const NO_STATS: HeroStats = { dealt: 0, taken: 0, healed: 0, kills: 0, moves: {} };

/** Adds what happens in a phase to the members' stats. Looking ahead skips the counting. */
export function chronicled(phase: CampaignPhase): CampaignPhase {
  return {
    actions: (state) => phase.actions(state),
    apply(change, action) {
      const earlier = change.events.length;
      phase.apply(change, action);
      const { content, deeds, depth } = change.current;
      if (content.chronicle) change.set({ deeds: tallied(deeds, change.events.slice(earlier), depth + 1) });
    },
  };
}

function tallied(before: Chronicle, events: readonly CampaignEvent[], floor: number): Chronicle {
  const chronicle = { ...before };
  const note = (who: Identity | undefined, added: (stats: HeroStats) => Partial<HeroStats>): void => {
    const key = !who || who.id === NOBODY ? BY_RELICS : who.kind;
    const stats = chronicle[key] ?? NO_STATS;
    chronicle[key] = { ...stats, ...added(stats) };
  };
  let striker: Identity | undefined;
  for (const event of events) {
    if (!('who' in event)) continue;
    const isOurs = event.who.side === 'party';
    if (event.type === 'attack' || event.type === 'suffered') {
      striker = event.type === 'attack' ? event.by : undefined;
      if (isOurs) note(event.who, ({ taken }) => ({ taken: taken + event.damage }));
      else note(striker, ({ dealt }) => ({ dealt: dealt + event.damage }));
    } else if (event.type === 'fell') {
      if (isOurs) note(event.who, () => ({ fall: { to: striker?.name ?? '', floor } }));
      else note(striker, ({ kills }) => ({ kills: kills + 1 }));
    } else if (event.type === 'heal' && isOurs)
      note(event.by, ({ healed }) => ({ healed: healed + event.amount }));
    else if (event.type === 'move' && isOurs)
      note(event.who, ({ moves }) => ({ moves: { ...moves, [event.move]: usesOf(moves, event.move) + 1 } }));
  }
  return chronicle;
}

/** A skill may be called `toString`, which every object has. */
function usesOf(moves: HeroStats['moves'], name: string): number {
  return (Object.hasOwn(moves, name) && moves[name]) || 0;
}
