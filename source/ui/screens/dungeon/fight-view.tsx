import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Combatant } from '../../../dungeon/combatant';
import { damageTo } from '../../../dungeon/events';
import { PARTY_LIMIT } from '../../../dungeon/party';
import { actorOf } from '../../../dungeon/state';
import { ideaOf } from '../../../text/first-fight';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { useKeyNames } from '../../components/use-keys';
import { usePictures } from '../../components/use-pictures';
import { type Line, wrap } from '../../draw/line';
import { AT_REST } from '../../motion/frame';
import { useFrame } from '../../motion/show';
import { castOf, type Role } from './fight-cast';
import { stageLayout, turnPaneWidth } from './fight-layout';
import { FightParty } from './fight-party';
import { FightStage } from './fight-stage';
import { wordsOf } from './fight-words';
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
  /** The pane in which the turn is chosen. Without a title, it says whose turn it is. */
  readonly title?: string;
  readonly children?: ReactNode;
}

/** Under each figure are its name and its bar. */
const PLATE_ROWS = 2;
const LOG_ROWS = 8;

export function FightView({
  scene,
  target,
  foreseen,
  onPick,
  banner = [],
  title,
  children,
}: Props): ReactElement {
  const [body, hasPictures] = [useBody(), usePictures()];
  const [explainKey = ''] = useKeyNames('explain');
  const { state } = scene.moment.frame;
  const idea = state.fightsWon === 0 ? ideaOf(scene.game.id) : undefined;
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
    hasPictures,
    cast.members.length,
    cast.monsters.map(({ body: { kind } }) => monsterSprite(kind)),
  );
  const turn = { width: turnPaneWidth(body), height: PARTY_LIMIT + (banner.length > 0 ? 2 : 3) };
  const party = { width: body.width - turn.width, height: turn.height };

  const free = body.height - layout.rows - PLATE_ROWS - banner.length - turn.height;
  const { notes, tags, remarks, logRows } = useMemo(
    () => wordsOf(standing, idea, { width: body.width, height: free }, layout.monsters.column, explainKey),
    [standing, idea, body.width, free, layout.monsters.column, explainKey],
  );
  // Without pictures, what a large window has to spare goes to the rules of this fight.
  const guideRows = !hasPictures && logRows >= 2 * LOG_ROWS ? logRows - LOG_ROWS : 0;
  const guide = useMemo(
    () =>
      guideRows > 0 && scene.game.words.explain(state).flatMap((message) => wrap(message, body.width - 4)),
    [guideRows, scene.game, state, body.width],
  );
  return (
    <>
      <FightStage {...{ scene, cast, layout, notes, target, onPick }} />
      {guide && <Pane title="Explained" width={body.width} height={guideRows} lines={guide} />}
      <LogPane scene={scene} width={body.width} height={logRows - guideRows} />
      <Lines lines={[...remarks, ...banner]} width={body.width} />
      <Box>
        <Pane
          title={title ?? (actorOf(state) ? scene.look.turnTitle(state) : '')}
          tone="accent"
          {...turn}
          padding={0}
        >
          {children}
        </Pane>
        <FightParty scene={scene} members={cast.members} tags={tags} onPick={onPick} {...party} />
      </Box>
    </>
  );
}
