import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { PARTY_LIMIT } from '../../../dungeon/party';
import { actorOf } from '../../../dungeon/state';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { useLatest } from '../../components/use-latest';
import type { Line } from '../../draw/line';
import { useIsOpening } from '../../motion/show';
import { type Aim, FightField } from './fight-field';
import { turnPaneWidth } from './fight-layout';
import type { SceneProps } from './scene';

interface Props extends SceneProps, Aim {
  /** Lines as wide as the screen, just over the panes. Without any, the panes get one more row. */
  readonly banner?: readonly Line[];
  /** The pane in which the turn is chosen. Without a title, it says whose turn it is. */
  readonly title?: string;
  readonly children?: ReactNode;
}

export function FightView({
  scene,
  target,
  foreseen,
  onPick,
  banner = [],
  title,
  children,
}: Props): ReactElement {
  const body = useBody();
  const { state } = scene.moment.frame;
  const turn = { width: turnPaneWidth(body), height: PARTY_LIMIT + (banner.length > 0 ? 2 : 3) };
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
          title={title ?? (actorOf(state) ? scene.look.turnTitle(state) : '')}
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
