import type { ReactElement, ReactNode } from 'react';
import type { Body } from '../../../campaign/bodies';
import type { CampaignFrame } from '../../../campaign/frame';
import { at, clamp } from '../../../core/lists';
import { actorOf, monstersOf } from '../../../dungeon/state';
import { describeDanger, describeIntent } from '../../../text/campaign/intents';
import { statusTags } from '../../../text/campaign/statuses';
import { useBody } from '../../components/screen';
import { type Struck, vitals } from '../../draw/combatants';
import { fit, type Line, lineWidth, span, widest } from '../../draw/line';
import { FightView } from '../dungeon/fight-view';
import type { SceneProps } from '../dungeon/scene';

interface Props extends SceneProps<CampaignFrame> {
  readonly target?: Body;
  readonly hint?: Line;
  readonly title: string;
  readonly children: ReactNode;
}

export function CampaignFight({ target, ...props }: Props): ReactElement {
  const { frame } = props.scene.moment;
  const monsters = monstersOf(frame.state);
  const isTall = monsters.length <= 2;
  // Intents matter more than the picture, where there is no room for both.
  const hasRoom = useBody().width >= 110 || isTall;
  const boss = monsters.find(({ statuses }) => statuses.of('boss'));
  return (
    <FightView
      {...props}
      pictured={hasRoom ? (boss ?? monsters.find((monster) => monster === target) ?? monsters[0]) : undefined}
      foes={{
        note: 'and what they will do',
        lines: (width, struck) => foeLines(frame, width, isTall, struck),
      }}
      party={{ note: 'and what is coming', lines: (width, struck) => memberLines(frame, width, struck) }}
    />
  );
}

/** As many statuses as fit, and a count of the rest. */
function tagsWithin(body: Body, width: number): string {
  const tags = statusTags(body);
  const leading = (count: number): string =>
    tags.slice(0, count).join(', ') + (count < tags.length ? ` +${tags.length - count}` : '');
  let count = tags.length;
  while (count > 1 && leading(count).length > width) count--;
  return leading(count);
}

function memberLines(frame: CampaignFrame, width: number, struck: Struck): Line[] {
  const { members } = frame.state.party;
  return vitals(members, clamp(width - 38, 3, 12), struck).map((line, index) => {
    const member = at(members, index);
    const danger = describeDanger(frame, member.name);
    const marker = span(member === actorOf(frame.state) ? '▸ ' : '  ', 'accent');
    const start: Line = [marker, ...line, span(danger.padEnd(4), /\d/.test(danger) ? 'bad' : 'alarm'), ' '];
    return [...start, span(tagsWithin(member, width - lineWidth(start)), 'a')];
  });
}

/** With `tall`, each monster's statuses get a line of their own. */
function foeLines(frame: CampaignFrame, width: number, tall: boolean, struck: Struck): Line[] {
  const monsters = monstersOf(frame.state);
  const rows = vitals(monsters, width < 90 ? 5 : 12, struck);
  const intents = monsters.map((monster) => describeIntent(frame, monster));
  return monsters.flatMap((monster, index): Line[] => {
    const isThreat = frame.threats.some(
      (threat) => threat.attacker === monster.name && (threat.damage > 0 || threat.outcome !== 'hurt'),
    );
    const intent = span(fit(at(intents, index), widest(intents) + 2), isThreat ? 'bad' : undefined);
    const line = [span(`${index + 1} `, 'quiet'), ...at(rows, index), ' ', intent];
    return tall
      ? [line, ['  ', span(tagsWithin(monster, width - 2), 'a')]]
      : [[...line, span(tagsWithin(monster, width - lineWidth(line)), 'a')]];
  });
}
