import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../../dungeon/level';
import type { Monster } from '../../../dungeon/monster';
import { type DungeonState, monstersOf } from '../../../dungeon/state';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { ART_WIDTH, picture } from '../../draw/art';
import { foeLines, partyLines } from '../../draw/combatants';
import type { Line } from '../../draw/line';
import { LogPane } from './log-pane';
import { type Scene, useStruck } from './scene';

interface Props {
  readonly scene: Scene;
  /** The monster whose picture is shown, unless there is a boss. */
  readonly pictured?: Monster;
  readonly hint?: Line;
  /** The pane in which the turn is chosen, of `turnPaneSize`. */
  readonly children: ReactNode;
}

const FOES_HEIGHT = 7;

export function turnPaneSize(body: Size, { campaign }: DungeonState): Size {
  return { width: Math.floor(body.width / 2) + (campaign ? -1 : 2), height: 8 };
}

export function FightView({ scene, pictured, hint, children }: Props): ReactElement {
  const body = useBody();
  const { frame } = scene.moment;
  const { campaign } = frame.state;
  const monsters = monstersOf(frame.state);
  const struck = useStruck(scene.moment);
  const foes = { width: body.width, height: FOES_HEIGHT };
  const turn = turnPaneSize(body, frame.state);
  const party = { width: body.width - turn.width, height: turn.height };
  const isTall = monsters.length <= 2;
  // Intents matter more than the picture, where there is no room for both.
  const shown =
    !campaign || isTall || body.width >= 110
      ? (monsters.find((monster) => monster.level('boss')) ?? pictured ?? monsters[0])
      : undefined;
  const listWidth = inside(foes).width - (shown ? ART_WIDTH : 0);
  return (
    <>
      <Pane title="Monsters" tone="alarm" note={campaign ? 'and what they will do' : undefined} {...foes}>
        <Box>
          <Lines
            lines={foeLines(frame, listWidth, isTall, struck)}
            width={listWidth}
            height={FOES_HEIGHT - 2}
          />
          {shown && (
            <Lines lines={picture(shown.kind, struck(shown.name) ? 'alarm' : 'gold')} width={ART_WIDTH} />
          )}
        </Box>
      </Pane>
      <Box>
        {children}
        <Pane
          title="Party"
          note={campaign ? 'and what is coming' : 'health, power'}
          {...party}
          lines={partyLines(frame, inside(party).width, struck)}
        />
      </Box>
      {hint && <Lines lines={[[' ', ...hint]]} width={body.width} />}
      <LogPane
        log={scene.log}
        length={scene.logLength}
        width={body.width}
        height={body.height - FOES_HEIGHT - turn.height - (hint ? 1 : 0)}
      />
    </>
  );
}
