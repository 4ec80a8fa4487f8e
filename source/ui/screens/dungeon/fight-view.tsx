import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { PARTY_LIMIT } from '../../../dungeon/combatant';
import { actorOf } from '../../../dungeon/state';
import type { Line } from '../../graphics/line';
import { Lines } from '../../kit/lines';
import { Pane } from '../../kit/pane';
import { useIsOpening } from '../../kit/show';
import { useLatest } from '../../kit/use-latest';
import { useBody } from '../screen';
import { FightField, type Targeting } from './fight-field';
import { turnPaneWidth } from './fight-layout';
import type { SceneProps } from './scene';

interface Props extends SceneProps, Targeting {
  /** Lines as wide as the screen, just over the panes. */
  readonly banner?: readonly Line[];
  /** The rows inside the panes. */
  readonly rows?: number;
  /** The pane in which the turn is chosen. Without a title, it says whose turn it is. */
  readonly title?: string;
  readonly children?: ReactNode;
}

/** For every target, and for flight. */
export const TURN_ROWS = PARTY_LIMIT + 1;

export function FightView({
  scene,
  target,
  foreseen,
  onPick,
  banner = [],
  rows = TURN_ROWS,
  title,
  children,
}: Props): ReactElement {
  const body = useBody();
  const { state } = scene.moment.frame;
  const turn = { width: turnPaneWidth(body), height: rows + 2 };
  const pick = useLatest(onPick);
  return (
    <>
      <FightField
        {...{ scene, target, foreseen, turn }}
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
