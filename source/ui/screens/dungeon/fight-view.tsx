import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../../dungeon/level';
import type { Monster } from '../../../dungeon/monster';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { ART_WIDTH, picture } from '../../draw/art';
import type { Struck } from '../../draw/combatants';
import type { Line } from '../../draw/line';
import { LogPane } from './log-pane';
import { type SceneProps, useStruck } from './scene';

interface Side {
  readonly note?: string;
  readonly lines: (width: number, struck: Struck) => Line[];
}

interface Props extends SceneProps {
  readonly foes: Side;
  readonly party: Side;
  readonly pictured?: Monster;
  readonly hint?: Line;
  /** The pane in which the turn is chosen. */
  readonly title: string;
  readonly children: ReactNode;
}

const FOES_HEIGHT = 7;

export function turnPaneSize(body: Size): Size {
  return { width: Math.floor(body.width / 2) - 1, height: 8 };
}

export function FightView({ scene, foes, party, pictured, hint, title, children }: Props): ReactElement {
  const body = useBody();
  const struck = useStruck(scene.moment);
  const turn = turnPaneSize(body);
  const partySize = { width: body.width - turn.width, height: turn.height };
  const listWidth = inside(body).width - (pictured ? ART_WIDTH : 0);
  return (
    <>
      <Pane title="Monsters" tone="alarm" note={foes.note} width={body.width} height={FOES_HEIGHT}>
        <Box>
          <Lines lines={foes.lines(listWidth, struck)} width={listWidth} height={FOES_HEIGHT - 2} />
          {pictured && (
            <Lines
              lines={picture(pictured.kind, struck(pictured.name) ? 'alarm' : 'gold')}
              width={ART_WIDTH}
            />
          )}
        </Box>
      </Pane>
      <Box>
        <Pane title={title} tone="accent" {...turn}>
          {children}
        </Pane>
        <Pane
          title="Party"
          note={party.note}
          {...partySize}
          lines={party.lines(inside(partySize).width, struck)}
        />
      </Box>
      {hint && <Lines lines={[[' ', ...hint]]} width={body.width} />}
      <LogPane
        log={scene.log}
        width={body.width}
        height={body.height - FOES_HEIGHT - turn.height - (hint ? 1 : 0)}
      />
    </>
  );
}
