import type { ReactElement } from 'react';
import { clamp } from '../../../core/lists';
import type { Combatant } from '../../../dungeon/combatant';
import type { Size } from '../../../dungeon/level';
import { actorOf } from '../../../dungeon/state';
import { digitsOf, healthLine, nameSpan, nameWidthOf } from '../../graphics/combatants';
import { type Line, lineWidth, span, type Span } from '../../graphics/line';
import { poseOf } from '../../graphics/motion/animation';
import { figureId } from '../../graphics/motion/dungeon';
import { Clickable, Lines } from '../../kit/lines';
import { Pane } from '../../kit/pane';
import { useFrame } from '../../kit/show';
import type { FightSides, ShownCombatant } from './fight-sides';
import type { SceneProps } from './scene';

interface FightPartyProps extends SceneProps, Size {
  readonly sides: FightSides;
  /** For each member, the statuses that fit on its line. */
  readonly tags: readonly string[];
  readonly onPick?: (body: Combatant) => void;
}

/** What a member's line keeps for its notes: enough for the longest warning. */
const NOTES_WIDTH = 16;

function widthsFor(
  members: readonly ShownCombatant[],
  paneWidth: number,
): { name: number; gauge: number; notes: number } {
  const width = paneWidth - 2;
  const name = nameWidthOf(members.map(({ body }) => body));
  const gauge = clamp(width - name - NOTES_WIDTH - 4, 10, 26);
  return { name, gauge, notes: width - name - gauge - 4 };
}

function outlookOf({ outlook }: ShownCombatant): Line {
  return outlook ? [span(outlook.text, outlook.tone === 'strong' ? 'alarm' : outlook.tone), ' '] : [];
}

function remarkSpan(remark: string, width: number): Span {
  return span(
    remark.length + 2 > width ? remark : ` ${remark} `,
    remark.startsWith('-') ? 'flash' : 'marked',
  );
}

/** Sorts the statuses into those that fit on each member's line and the rest, which get lines of their own. */
export function sortTags(
  members: readonly ShownCombatant[],
  paneWidth: number,
): { own: string[]; spilled: string[] } {
  if (members.every(({ tags }) => tags.length === 0)) return { own: [], spilled: [] };
  const common =
    members.length > 2
      ? (members[0]?.tags ?? []).filter((tag) => members.every(({ tags }) => tags.includes(tag)))
      : [];
  const { notes } = widthsFor(members, paneWidth);
  const fits = (shown: ShownCombatant, tags: readonly string[]): boolean =>
    lineWidth([...outlookOf(shown), tags.join(', ')]) <= notes + Number(tags.length === 0);
  const shared = members.filter((shown) => !fits(shown, shown.tags)).length > 1 ? common : [];
  const spilled = shared.length > 0 ? [`All: ${shared.join(', ')}.`] : [];
  const own = members.map((shown) => {
    const tags = shown.tags.filter((tag) => !shared.includes(tag));
    const kept = tags.filter((_, place) => fits(shown, tags.slice(0, place + 1)));
    if (kept.length < tags.length) spilled.push(`${shown.body.name}: ${tags.slice(kept.length).join(', ')}.`);
    return kept.join(', ');
  });
  return { own, spilled };
}

export function FightParty({
  scene: { moment, show },
  sides: { heading, members },
  tags,
  width,
  height,
  onPick,
}: FightPartyProps): ReactElement {
  const frame = useFrame(show, (whole) => whole);
  const widths = widthsFor(members, width);
  const digits = digitsOf(members.map(({ body }) => body));
  const lines = members.map((shown, rank): Line => {
    const vitals = { ...shown, pose: poseOf(frame, figureId(shown.body.who)) };
    const { remark } = vitals.pose;
    return [
      span(shown.body === actorOf(moment.frame.state) ? '▸ ' : '  ', 'accent'),
      nameSpan(vitals, widths.name),
      ' ',
      ...healthLine(vitals, widths.gauge, digits),
      ' ',
      ...(remark ? [remarkSpan(remark, widths.notes)] : [...outlookOf(shown), span(tags[rank] ?? '', 'a')]),
    ];
  });
  const pick = ({ y }: { readonly y: number }): void => members[y] && onPick?.(members[y].body);
  return (
    <Pane title="Party" note={heading} width={width} height={height} padding={0}>
      <Clickable onClick={onPick && pick}>
        <Lines lines={lines} width={width - 2} />
      </Clickable>
    </Pane>
  );
}
