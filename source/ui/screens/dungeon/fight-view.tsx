import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode, useContext, useMemo } from 'react';
import { type Combatant, PARTY_LIMIT } from '../../../dungeon/combatant';
import { damageTo, type DungeonEvent } from '../../../dungeon/events';
import type { Size } from '../../../dungeon/level';
import { actorOf } from '../../../dungeon/state';
import { type Line, span } from '../../graphics/line';
import { AT_REST } from '../../graphics/motion/animation';
import { useBody, usePictures } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { Pane } from '../../kit/pane';
import { useFrame, useIsOpening } from '../../kit/show';
import { useLatest } from '../../kit/use-latest';
import { stageLayout, turnPaneWidth } from './fight-layout';
import { FightParty } from './fight-party';
import { type ShownCombatant, sidesOf } from './fight-sides';
import { FightStage } from './fight-stage';
import { layOutText } from './fight-text';
import { LogAndRules } from './log-pane';
import { type Scene, type SceneProps, useShowsAll } from './scene';
import { TipContext } from './tips';

interface FightViewProps extends SceneProps, Targeting {
  /** Lines as wide as the screen, just over the panes. */
  readonly banner?: readonly Line[];
  /** The rows inside the panes. */
  readonly rows?: number;
  /** The pane in which the turn is chosen. Without a title, it says whose turn it is. */
  readonly title?: string;
  readonly children?: ReactNode;
}

/** A row for every target, and one for flight. */
export const TURN_ROWS = PARTY_LIMIT + 1;

/** The title of the turn's pane while the last blows of a fight are shown. */
export function leavingTitle({ moment }: Scene): string {
  return moment.command === 'auto' ? 'On auto' : '';
}

export function FightView({
  scene,
  onPick,
  banner: given = [],
  rows = TURN_ROWS,
  title,
  children,
  ...aim
}: FightViewProps): ReactElement {
  const body = useBody();
  const { state } = scene.moment.frame;
  const turn = { width: turnPaneWidth(body), height: rows + 2 };
  const pick = useLatest(onPick);
  const tip = useContext(TipContext)(aim.command);
  // In a small window the monsters' blows push a failed flight out of the log.
  const isCornered = (scene.moment.events as readonly DungeonEvent[]).some(({ type }) => type === 'cornered');
  const banner =
    isCornered && !scene.question
      ? [[span(' You fail to get away, and the monsters strike.', 'alarm')], ...given]
      : given;
  return (
    <>
      <FightField
        {...{ scene, turn, tip, ...aim }}
        onPick={onPick && ((picked) => pick.current?.(picked))}
        bannerRows={banner.length}
        isOpening={useIsOpening(scene.show)}
      />
      <Box position="absolute" marginTop={body.height - turn.height - banner.length} flexDirection="column">
        {banner.length > 0 && <Lines lines={banner} width={body.width} />}
        <Pane
          title={title ?? (actorOf(state) ? scene.theme.turnTitle(state) : '')}
          tone="accent"
          {...turn}
          padding={0}
        >
          {children}
        </Pane>
      </Box>
    </>
  );
}

export interface Targeting {
  /** The marked choice: its command, whom it is for, and the events that it would cause. */
  readonly command?: string;
  readonly target?: Combatant;
  readonly foreseen?: readonly unknown[];
  /** A click on a figure or a member. */
  readonly onPick?: (body: Combatant) => void;
}

interface FightFieldProps extends SceneProps, Targeting {
  /** The room that is left free for the turn: a pane in the bottom left corner, and whole rows over it. */
  readonly turn: Size;
  readonly bannerRows: number;
  readonly tip?: string;
  /** The show has not had its first tick yet. */
  readonly isOpening: boolean;
}

/** Under each figure are its name and its bar. */
const CAPTION_ROWS = 2;

/** Until its first tick, a show looks like the turn before it. So a key need not wait for the field to be drawn again. */
function isStillRight(
  old: FightFieldProps,
  { scene, turn, bannerRows, isOpening }: FightFieldProps,
): boolean {
  const hasSameRoom = turn.width === old.turn.width && bannerRows === old.bannerRows;
  return isOpening && scene.before === old.scene.moment.frame && hasSameRoom;
}

/** All of a fight but the choice of a turn: the stage, the log and the party. */
const FightField = memo(function FightField({
  scene,
  command,
  target,
  foreseen,
  onPick,
  turn,
  bannerRows,
  tip,
}: FightFieldProps): ReactElement {
  const [body, hasPictures] = [useBody(), usePictures()];
  const showsAll = useShowsAll();
  const { state } = scene.moment.frame;

  const isMoving = useFrame(scene.show, (frame) => frame !== AT_REST);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the scene is made anew on each render, and its moment is not
  const standing = useMemo(() => sidesOf(scene, isMoving, command), [scene.moment, isMoving, command]);
  const aimedAt = <Each extends ShownCombatant>(shown: Each): Each => ({
    ...shown,
    coming: isMoving ? 0 : damageTo(shown.body.who, foreseen ?? []),
  });
  const sides = { ...standing, monsters: standing.monsters.map(aimedAt) };
  const layout = stageLayout(
    body,
    hasPictures,
    sides.members.length,
    sides.monsters.map(({ body: { who } }) => scene.theme.spriteOf(state, who)),
  );
  const party = { width: body.width - turn.width, height: turn.height };

  const free = body.height - layout.rows - CAPTION_ROWS - bannerRows - turn.height;
  const { notes, tags, remarks, logRows, overStage } = useMemo(
    () => layOutText(standing, tip, { width: body.width, height: free }, layout.monsters.column, showsAll),
    [standing, tip, body.width, free, layout.monsters.column, showsAll],
  );
  return (
    <>
      <FightStage {...{ scene, sides, layout, notes, target, onPick }} />
      {overStage.length > 0 && <Lines lines={overStage} width={body.width} top={0} />}
      <LogAndRules
        scene={scene}
        state={state.fight ? state : (scene.before?.state ?? state)}
        height={logRows}
      />
      <Lines lines={remarks} width={body.width} />
      <Box marginTop={bannerRows} marginLeft={turn.width}>
        <FightParty {...{ scene, sides, tags, onPick }} {...party} />
      </Box>
    </>
  );
}, isStillRight);
