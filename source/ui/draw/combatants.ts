import { clamp, sum } from '../../core/lists';
import type { Combatant } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import { actorOf, type DungeonState } from '../../dungeon/state';
import { healthBar } from './gauges';
import { fit, type Line, lineWidth, span, widest } from './line';

/** Who was just hurt, and flashes. */
export type Struck = (name: string) => boolean;

export const NOBODY: Struck = () => false;

export function struckBy(events: readonly DungeonEvent[]): Struck {
  return (name) =>
    sum(events, (event) => {
      if (event.type === 'attack') return event.who.name === name ? event.damage : 0;
      return event.type === 'trap'
        ? sum(event.wounds, (wound) => (wound.who.name === name ? wound.damage : 0))
        : 0;
    }) > 0;
}

function healthText({ health, maxHealth }: Combatant): string {
  return `${health}/${maxHealth}`;
}

/** Name, an optional label, bar and numbers, in columns that suit the whole side. */
export function vitals(
  side: readonly Combatant[],
  barWidth: number,
  struck: Struck,
  label?: (index: number) => string,
): Line[] {
  const nameWidth = Math.min(14, widest(side.map(({ name }) => name)));
  const healthWidth = 2 * widest(side.map(({ maxHealth }) => String(maxHealth))) + 1;
  return side.map((body, index) => [
    span(fit(body.name, nameWidth), struck(body.name) ? 'flash' : undefined),
    span(label ? ` ${label(index)} ` : ' ', 'quiet'),
    ...healthBar(body.health, body.maxHealth, barWidth),
    span(` ${healthText(body).padStart(healthWidth)} `, body.health === 0 ? 'alarm' : undefined),
  ]);
}

export function partyLines(state: DungeonState, width: number, struck: Struck): Line[] {
  const { members } = state.party;
  const actor = actorOf(state);
  const marker = (index: number): Line =>
    actor ? [span(members[index] === actor ? '▸ ' : '  ', 'accent')] : [];
  const row = (barWidth: number): Line[] =>
    vitals(members, barWidth, struck, (index) => fit(members[index]?.title ?? '', 7)).map((line, index) => [
      ...marker(index),
      ...line,
      String(members[index]?.power).padStart(2),
    ]);
  return row(clamp(width - lineWidth(row(2)[0] ?? []) + 2, 2, 20));
}
