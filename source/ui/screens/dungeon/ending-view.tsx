import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { describeEnding } from '../../../text/dungeon/ending';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { banner } from '../../draw/art';
import { centred, paragraphs } from '../../draw/line';
import { LogPane } from './log-pane';
import type { Scene } from './scene';

export const ENDING_MENU_WIDTH = 26;
const LEAST_LOG_HEIGHT = 6;

interface Props {
  readonly scene: Scene;
  readonly score: number;
  /** The menu of what to do next. */
  readonly children?: ReactNode;
}

export function EndingView({ scene, score, children }: Props): ReactElement {
  const body = useBody();
  const { frame } = scene.moment;
  const isWon = frame.state.phase === 'won';
  const heading = (isWon ? banner('victory', 'good') : banner('defeat', 'bad')).map((line) =>
    centred(line, body.width),
  );
  const story = paragraphs(describeEnding(scene.game.words, scene.moment, score), inside(body).width);
  const storyHeight = Math.min(story.length + 2, body.height - heading.length - LEAST_LOG_HEIGHT);
  const height = body.height - heading.length - storyHeight;
  return (
    <>
      <Lines lines={heading} width={body.width} />
      <Pane
        title={isWon ? 'Victory' : 'Defeat'}
        tone={isWon ? 'hero' : 'alarm'}
        width={body.width}
        height={storyHeight}
        lines={story}
      />
      <Box>
        <LogPane
          title="The last turns"
          log={scene.log}
          width={body.width - (children ? ENDING_MENU_WIDTH : 0)}
          height={height}
        />
        {children && (
          <Pane title="What next?" width={ENDING_MENU_WIDTH} height={height}>
            {children}
          </Pane>
        )}
      </Box>
    </>
  );
}
