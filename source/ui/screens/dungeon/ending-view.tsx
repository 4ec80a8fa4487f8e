import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { DungeonEvent } from '../../../dungeon/events';
import { monstersOf } from '../../../dungeon/state';
import { describeEnding } from '../../../text/dungeon/ending';
import { Lines } from '../../components/lines';
import { inside, Pane } from '../../components/pane';
import { useBody } from '../../components/screen';
import { banner } from '../../draw/art';
import { centred, paragraphs } from '../../draw/line';
import { spriteOf } from '../../pictures/sprites';
import type { Tableau } from '../../pictures/tableau';
import { useTableau } from '../../pictures/use-tableau';
import { useGame } from '../../store/store';
import { monsterSprite, partySprites } from './figures';
import { LogPane } from './log-pane';
import type { Scene, SceneProps } from './scene';

export const ENDING_MENU_WIDTH = 26;
const LEAST = { story: 8, log: 2 };

interface Props extends SceneProps {
  readonly score: number;
  /** The menu of what to do next. */
  readonly children?: ReactNode;
}

/** The living about their prize, or the graves about the one who dug them. */
function tableauOf({ look, moment, before }: Scene): Tableau {
  const { state } = moment.frame;
  const place = look.placeOf(state);
  const graves = state.fallen.map(() => spriteOf('props', 'grave'));
  const all = [...partySprites(look, state), ...graves];
  const [left, right] = [0, 1].map((side) => all.filter((_, rank) => rank % 2 === side));
  if (state.phase === 'won')
    return {
      place,
      left,
      middle: spriteOf('props', 'trophy'),
      right,
      lettering: spriteOf('props', 'victory'),
    };
  const blow = (moment.events as readonly DungeonEvent[]).findLast((event) => event.type === 'attack');
  const [foe] = before ? monstersOf(before.state) : [];
  const killer = blow?.by.side === foe?.who.side ? blow?.by : foe?.who;
  const middle = killer ? monsterSprite(killer.kind) : spriteOf('props', 'trap');
  return { place, left, middle, right, lettering: spriteOf('props', 'defeat') };
}

export function EndingView({ scene, score, children }: Props): ReactElement {
  const body = useBody();
  const isWon = scene.moment.frame.state.phase === 'won';
  const width = body.width - (children ? ENDING_MENU_WIDTH : 0);
  const story = paragraphs(
    describeEnding(scene.game.words, scene.moment, score),
    inside({ width, height: 0 }).width,
  );
  const needed = Math.max(LEAST.story, story.length + 2);
  const deeds = paragraphs(scene.game.words.chronicle?.(scene.moment.frame.state) ?? [], inside(body).width);
  const deedsHeight = deeds.length > 0 ? Math.min(deeds.length + 2, body.height - needed) : 0;
  const spare = body.height - needed - deedsHeight;
  const picture = useTableau(tableauOf(scene), {
    width: body.width,
    height: spare - (needed > 10 || deedsHeight > 0 ? 0 : LEAST.log),
  });
  const unicode = useGame((store) => store.unicode);
  const words = isWon ? banner('victory', 'good', unicode) : banner('defeat', 'bad', unicode);
  const heading =
    picture.length > 0
      ? picture
      : deedsHeight > 0 && words.length > spare
        ? []
        : words.map((line) => centred(line, body.width));
  const height = Math.min(needed, body.height - heading.length);
  return (
    <>
      <Lines lines={heading} width={body.width} />
      <LogPane
        scene={scene}
        title="The last turns"
        width={body.width}
        height={body.height - heading.length - height - deedsHeight}
      />
      {deedsHeight > 0 && (
        <Pane title="The chronicle" width={body.width} height={deedsHeight} lines={deeds} />
      )}
      <Box>
        <Pane
          title={isWon ? 'Victory' : 'Defeat'}
          tone={isWon ? 'hero' : 'alarm'}
          width={width}
          height={height}
          lines={story}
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
