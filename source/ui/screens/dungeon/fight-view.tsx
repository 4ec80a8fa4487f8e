import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Combatant } from '../../../dungeon/combatant';
import { damageTo } from '../../../dungeon/events';
import { PARTY_LIMIT } from '../../../dungeon/party';
import { type Message, say } from '../../../text/words';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { useKeyNames } from '../../components/use-keys';
import { usePictures } from '../../components/use-pictures';
import { type Line, span, wrap } from '../../draw/line';
import { AT_REST } from '../../motion/frame';
import { useFrame } from '../../motion/show';
import { castOf, type Role } from './fight-cast';
import { stageLayout, turnPaneWidth } from './fight-layout';
import { FightParty, sortTags } from './fight-party';
import { FightStage } from './fight-stage';
import { monsterSprite } from './figures';
import { LogPane } from './log-pane';
import type { SceneProps } from './scene';

interface Props extends SceneProps {
  /** The marked choice: whom it is for, and the events that it would cause. */
  readonly target?: Combatant;
  readonly foreseen?: readonly unknown[];
  /** A click on a figure or a member. */
  readonly onPick?: (body: Combatant) => void;
  /** Lines as wide as the screen, just over the panes. Without any, the panes get one more row. */
  readonly banner?: readonly Line[];
  /** The pane in which the turn is chosen. */
  readonly title?: string;
  readonly children?: ReactNode;
}

/** Under each figure are its name and its bar. */
const PLATE_ROWS = 2;

export function FightView({
  scene,
  target,
  foreseen,
  onPick,
  banner = [],
  title = '',
  children,
}: Props): ReactElement {
  const body = useBody();
  const [explainKey] = useKeyNames('explain');
  const isMoving = useFrame(scene.show, (frame) => frame !== AT_REST);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the scene is made anew on each render, and its moment is not
  const standing = useMemo(() => castOf(scene, isMoving), [scene.moment, isMoving]);
  const aimedAt = <Each extends Role>(role: Each): Each => ({
    ...role,
    coming: isMoving ? 0 : damageTo(role.body.who, foreseen ?? []),
  });
  const cast = { ...standing, monsters: standing.monsters.map(aimedAt) };
  const layout = stageLayout(
    body,
    usePictures(),
    cast.members.length,
    cast.monsters.map(({ body: { kind } }) => monsterSprite(kind)),
  );
  const turn = { width: turnPaneWidth(body), height: PARTY_LIMIT + (banner.length > 0 ? 2 : 3) };
  const party = { width: body.width - turn.width, height: turn.height };

  // Notes come first, then the statuses that the party's pane has no room for, and the log has what is left.
  const free = body.height - layout.rows - PLATE_ROWS - banner.length - turn.height;
  const within = (lines: readonly Line[], rows: number): readonly Line[] =>
    lines.length <= rows ? lines : [...lines.slice(0, rows - 1), [span(`${explainKey} shows all`, 'marked')]];
  const column = layout.monsters.column - 1;
  const tags = sortTags(cast.members, party.width);
  const spilled = tags.spilled.join(' ');
  const notes = cast.monsters.map(({ outlook, tags }) =>
    within(
      [outlook, tags.length > 0 && say(tags.join(', '), 'a')].flatMap((message) =>
        message ? wrapWords(message, column) : [],
      ),
      free - (spilled ? 1 : 0),
    ),
  );
  const noteRows = Math.max(...notes.map((lines) => lines.length));
  const statuses = spilled ? within(wrap(say(` ${spilled}`, 'a'), body.width - 1, 0), free - noteRows) : [];
  return (
    <>
      <FightStage {...{ scene, cast, layout, notes, target, onPick }} />
      <LogPane scene={scene} width={body.width} height={free - noteRows - statuses.length} />
      <Lines lines={[...statuses, ...banner]} width={body.width} />
      <Box>
        <Pane title={title} tone="accent" {...turn} padding={0}>
          {children}
        </Pane>
        <FightParty scene={scene} members={cast.members} tags={tags.own} onPick={onPick} {...party} />
      </Box>
    </>
  );
}

/** Breaks after a comma or a colon where it can, so that a name stays with its number. A colon alone is not worth a line. */
function wrapWords({ text, tone }: Message, width: number): Line[] {
  if (text.length <= width) return [[span(text, tone)]];
  const lines: string[] = [];
  const [opening = ''] = text.split(',');
  for (const phrase of (opening.length === width + 1 ? text.replace(':', '') : text).split(/(?<=[,:]) /)) {
    const joined = `${lines.at(-1)} ${phrase}`;
    if (lines.length > 0 && joined.replace(/,$/, '').length <= width) lines[lines.length - 1] = joined;
    else lines.push(phrase);
  }
  return lines.flatMap((line) => wrap(say(line.replace(/,$/, ''), tone), width, 0));
}
