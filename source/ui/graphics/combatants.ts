import type { Character, Combatant } from '../../dungeon/combatant';
import { healthBar } from './gauges';
import { fit, type Line, type Span, span, widest } from './line';
import type { Pose } from './motion/animation';

/** A combatant as it looks just now, with the damage that is on its way to it. */
interface PosedCombatant {
  readonly body: Combatant;
  readonly pose: Pose;
  readonly coming?: number;
}

const LONGEST_NAME = 14;

export function nameWidthOf(side: readonly Combatant[]): number {
  return Math.min(LONGEST_NAME, widest(side.map(({ name }) => name)));
}

export function nameSpan({ body, pose }: PosedCombatant, width: number): Span {
  return span(fit(body.name, width), pose.tint ? 'marked' : undefined);
}

/** A health bar and its numbers. `digits` keeps the numbers of a whole side in line. */
export function healthLine(
  { body, pose, coming }: PosedCombatant,
  width: number,
  digits: number = String(body.maxHealth).length,
): Line {
  const { health = body.health } = pose;
  const numbers = `${health}/${body.maxHealth}`.padStart(2 * digits + 1);
  const bar = healthBar(health, body.maxHealth, Math.max(2, width - numbers.length - 1), coming);
  return [...bar, span(` ${numbers}`, health === 0 ? 'alarm' : undefined)];
}

export function digitsOf(side: readonly Combatant[]): number {
  return widest(side.map(({ maxHealth }) => String(maxHealth)));
}

/** The party outside a fight: a line for each member, or two if it is `tall`. */
export function partyLines(
  members: readonly Character[],
  width: number,
  tall: boolean,
  poseOf: (member: Character) => Pose = () => ({}),
): Line[] {
  const [nameWidth, digits] = [nameWidthOf(members), digitsOf(members)];
  return members.flatMap((body): Line[] => {
    const vitals = { body, pose: poseOf(body) };
    const title = [nameSpan(vitals, nameWidth), span(` ${fit(body.title, 8)}`, 'quiet')];
    if (!tall)
      return [
        [...title, ...healthLine(vitals, width - nameWidth - 12, digits), String(body.power).padStart(3)],
      ];
    return [
      [...title, `power ${body.power}`.padStart(width - nameWidth - 9)],
      healthLine(vitals, width, digits),
    ];
  });
}
