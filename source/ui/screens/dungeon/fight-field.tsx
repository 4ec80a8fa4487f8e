import { Box } from 'ink';
import { memo, type ReactElement, useMemo } from 'react';
import type { Combatant } from '../../../dungeon/combatant';
import { damageTo } from '../../../dungeon/events';
import type { Size } from '../../../dungeon/level';
import { wrap } from '../../graphics/line';
import { AT_REST } from '../../graphics/motion/animation';
import { usePictures } from '../../kit/display';
import { useKeyNames } from '../../kit/keys/use-keys';
import { Lines } from '../../kit/lines';
import { Pane } from '../../kit/pane';
import { useFrame } from '../../kit/show';
import { useBody } from '../screen';
import { type ShownCombatant, sidesOf } from './fight-cast';
import { stageLayout } from './fight-layout';
import { FightParty } from './fight-party';
import { FightStage } from './fight-stage';
import { wordsOf } from './fight-words';
import { monsterSprite } from './figures';
import { LogPane } from './log-pane';
import type { SceneProps } from './scene';

export interface Targeting {
  /** The marked choice: whom it is for, and the events that it would cause. */
  readonly target?: Combatant;
  readonly foreseen?: readonly unknown[];
  /** A click on a figure or a member. */
  readonly onPick?: (body: Combatant) => void;
}

interface Props extends SceneProps, Targeting {
  /** The room that is left free for the turn: a pane in the bottom left corner, and whole rows over it. */
  readonly turn: Size;
  readonly bannerRows: number;
  /** The show has not had its first tick yet. */
  readonly isOpening: boolean;
}

/** Under each figure are its name and its bar. */
const PLATE_ROWS = 2;
const LOG_ROWS = 8;

/** Until its first tick, a show looks like the turn before it. So a key need not wait for the field to be drawn again. */
function isStillRight(old: Props, { scene, turn, bannerRows, isOpening }: Props): boolean {
  const hasSameRoom = turn.width === old.turn.width && bannerRows === old.bannerRows;
  return isOpening && scene.before === old.scene.moment.frame && hasSameRoom;
}

/** All of a fight but the choice of a turn: the stage, the log and the party. */
export const FightField = memo(function FightField({
  scene,
  target,
  foreseen,
  onPick,
  turn,
  bannerRows,
}: Props): ReactElement {
  const [body, hasPictures] = [useBody(), usePictures()];
  const [explainKey = ''] = useKeyNames('explain');
  const { state } = scene.moment.frame;
  const idea = state.fightsWon === 0 ? scene.game.words.idea(state) : undefined;
  const isMoving = useFrame(scene.show, (frame) => frame !== AT_REST);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the scene is made anew on each render, and its moment is not
  const standing = useMemo(() => sidesOf(scene, isMoving), [scene.moment, isMoving]);
  const aimedAt = <Each extends ShownCombatant>(role: Each): Each => ({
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
  const party = { width: body.width - turn.width, height: turn.height };

  const free = body.height - layout.rows - PLATE_ROWS - bannerRows - turn.height;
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
      <Lines lines={remarks} width={body.width} />
      <Box marginTop={bannerRows} marginLeft={turn.width}>
        <FightParty scene={scene} members={cast.members} tags={tags} onPick={onPick} {...party} />
      </Box>
    </>
  );
}, isStillRight);
