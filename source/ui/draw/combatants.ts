import { clamp, sum } from '../../core/lists';
import type { Combatant } from '../../dungeon/combatant';
import type { DungeonEvent } from '../../dungeon/events';
import type { Frame } from '../../dungeon/frame';
import { actorOf, monstersOf } from '../../dungeon/state';
import { statusesOf, statusTag } from '../../text/dungeon/effects';
import { describeDanger, describeIntent } from '../../text/dungeon/intents';
import { healthBar } from './gauges';
import { fit, type Line, lineWidth, span, widest } from './line';

/** Who was just hurt, and flashes. */
export type Struck = (name: string) => boolean;

export const NOBODY: Struck = () => false;

export function struckBy(events: readonly DungeonEvent[]): Struck {
  return (name) =>
    sum(events, (event) => {
      if (event.type === 'attack') return event.target === name ? event.damage : 0;
      return event.type === 'trap'
        ? sum(event.wounds, (wound) => (wound.name === name ? wound.damage : 0))
        : 0;
    }) > 0;
}

function healthText({ health, maxHealth }: Combatant): string {
  return `${health}/${maxHealth}`;
}

/** Name, an optional label, bar and numbers, in columns that suit the whole side. */
function vitals(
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

/** As many statuses as fit, and a count of the rest. */
function tagsWithin(body: Combatant, width: number): string {
  const tags = statusesOf(body).map(([status, level]) => statusTag(status, level));
  const leading = (count: number): string =>
    tags.slice(0, count).join(', ') + (count < tags.length ? ` +${tags.length - count}` : '');
  let count = tags.length;
  while (count > 1 && leading(count).length > width) count--;
  return leading(count);
}

export function partyLines(frame: Frame, width: number, struck: Struck): Line[] {
  const { state } = frame;
  const { members } = state.party;
  const actor = actorOf(state);
  const marker = (index: number): Line =>
    actor ? [span(members[index] === actor ? '▸ ' : '  ', 'accent')] : [];
  if (state.campaign && actor) {
    return vitals(members, clamp(width - 38, 3, 12), struck).map((line, index) => {
      const member = members[index] ?? actor;
      const danger = describeDanger(frame, member.name);
      const start: Line = [
        ...marker(index),
        ...line,
        span(danger.padEnd(4), /\d/.test(danger) ? 'bad' : 'alarm'),
        ' ',
      ];
      return [...start, span(tagsWithin(member, width - lineWidth(start)), 'a')];
    });
  }
  const row = (barWidth: number): Line[] =>
    vitals(members, barWidth, struck, (index) => fit(members[index]?.title ?? '', 7)).map((line, index) => [
      ...marker(index),
      ...line,
      String(members[index]?.power).padStart(2),
    ]);
  return row(clamp(width - lineWidth(row(2)[0] ?? []) + 2, 2, 20));
}

/** With `tall`, each monster's statuses get a line of their own. */
export function foeLines(frame: Frame, width: number, tall: boolean, struck: Struck): Line[] {
  const monsters = monstersOf(frame.state);
  const rows = vitals(monsters, frame.state.campaign && width < 90 ? 5 : 12, struck);
  const intents = monsters.map((monster) => describeIntent(frame, monster));
  return monsters.flatMap((monster, index): Line[] => {
    const start: Line = [span(`${index + 1} `, 'quiet'), ...(rows[index] ?? []), ' '];
    if (!frame.state.campaign)
      return [[...start, `power ${monster.power}`, span(`  reward ${monster.reward}`, 'quiet')]];
    const isThreat = frame.threats.some(
      (threat) => threat.attacker === monster.name && (threat.damage > 0 || threat.outcome !== 'hurt'),
    );
    const line = [
      ...start,
      span(fit(intents[index] ?? '', widest(intents) + 2), isThreat ? 'bad' : undefined),
    ];
    return tall
      ? [line, ['  ', span(tagsWithin(monster, width - 2), 'a')]]
      : [[...line, span(tagsWithin(monster, width - lineWidth(line)), 'a')]];
  });
}
