import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { sum } from '../../../core/lists';
import type { DungeonEvent } from '../../../dungeon/events';
import { killerIn } from '../../../dungeon/state';
import { endingItems, finished } from '../../../flows/play';
import { challengeLines } from '../../../games/game';
import type { Run } from '../../../storage/run';
import { describeEnding } from '../../../text/dungeon/narrator';
import { say } from '../../../text/words';
import { creditLines } from '../../graphics/credits';
import { type Illustration, rowsForIllustration } from '../../graphics/illustrations';
import { centred, paragraphs, wrap } from '../../graphics/line';
import { banner, prop } from '../../graphics/sprites';
import { useBody, useDisplay } from '../../kit/display';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { useMenu } from '../steps';
import { LogPane } from './log-pane';
import { headingOf, pageBindings, partySprites, type Scene, type SceneProps, useShowsAll } from './scene';

export function EndingScreen({ scene, run }: SceneProps & { readonly run: Run }): ReactElement {
  const end = run.game.end(run.moment.frame);
  const menu = useMenu(endingItems(finished(run)), ENDING_MENU_WIDTH - 4);
  return (
    <Screen
      {...headingOf(scene)}
      about="The game is over. Wins go into the hall of fame, under History."
      bindings={{
        ...menu.bindings,
        ...pageBindings(scene),
        explain: chronicleBinding(scene),
        back: actions.home,
      }}
      labels={{ explain: 'chronicle', back: 'menu' }}
    >
      <EndingView
        scene={scene}
        played={run}
        score={end?.score ?? 0}
        note={run.isAssisted ? 'assisted, so not ranked' : undefined}
      >
        {menu.element}
      </EndingView>
    </Screen>
  );
}

const ENDING_MENU_WIDTH = 26;
const LEAST = { story: 9, log: 2 };
/** A chronicle that is cut short keeps this many rows, which show what did most. */
const CHRONICLE_ROWS = 8;
/** Rows enough for a picture at twice the size. */
const GRAND_ROWS = 20;

interface Props extends SceneProps {
  readonly played: Pick<Run, 'game' | 'header' | 'isAssisted'>;
  readonly score: number;
  readonly note?: string;
  /** The menu of what to do next. */
  readonly children?: ReactNode;
}

/** The living about their prize, or the graves about the one who dug them. */
function illustrationOf({ theme, moment, before }: Scene): Illustration {
  const { state } = moment.frame;
  const graves = state.fallen.map(() => prop('grave'));
  const all = [...partySprites(theme, state), ...graves];
  const [left, right] = [0, 1].map((side) => all.filter((_, rank) => rank % 2 === side));
  const scene = { place: theme.sceneryOf(state), left, right };
  if (state.phase === 'won') return { ...scene, middle: prop('trophy'), lettering: prop('victory') };
  const killer = killerIn((before ?? moment.frame).state, moment.events as readonly DungeonEvent[]);
  return {
    ...scene,
    middle: killer ? theme.spriteOf(state, killer) : prop('trap'),
    lettering: prop('defeat'),
  };
}

function chronicleOf({ game, moment }: Scene): readonly string[] {
  return game.words.chronicle?.(moment.frame.state) ?? [];
}

/** Opens the whole chronicle, if the game keeps one. */
export function chronicleBinding(scene: Scene): (() => void) | false {
  const messages = chronicleOf(scene).map((text) => say(text));
  return messages.length > 0 && (() => actions.showPage({ title: 'The chronicle', messages }));
}

export function EndingView({ scene, played, score, note, children }: Props): ReactElement {
  const body = useBody();
  const unicode = useDisplay().unicode;
  const showsAll = useShowsAll();
  const isWon = scene.moment.frame.state.phase === 'won';
  const width = body.width - (children ? ENDING_MENU_WIDTH : 0);
  const health = sum(scene.moment.frame.state.party.members, (member) => member.health);
  const told = describeEnding(scene.game.words, scene.moment, score, health > 0 ? [`${health} health`] : []);
  const challenge = challengeLines(played.game, played.header, scene.moment.frame, played.isAssisted);
  const story = [...paragraphs(challenge, width - 4, 'gold'), ...paragraphs(told, width - 4)];
  const credits = scene.game.words.credits?.(scene.moment.frame.state) ?? [];
  const deeds =
    credits.length > 0
      ? creditLines(credits, inside(body))
      : chronicleOf(scene).flatMap((text) => wrap(say(text), inside(body).width));
  const needed = Math.max(LEAST.story, story.length + 2);

  // Over the story come a picture or else a banner, then the chronicle, and the log has what is left.
  const forDeeds = Math.max(CHRONICLE_ROWS, Math.min(deeds.length + 2, body.height - needed - GRAND_ROWS));
  const kept = deeds.length > 0 ? forDeeds : needed > 10 ? 0 : LEAST.log;
  const room = { width: body.width, height: body.height - needed - kept };
  const illustration = illustrationOf(scene);
  const picture = useIllustration(
    rowsForIllustration(room, illustration) > 0 ? illustration : { ...illustration, lettering: undefined },
    room,
  );
  const words = isWon ? banner('victory', 'good', unicode) : banner('defeat', 'bad', unicode);
  const inLetters = words.length <= room.height ? words.map((line) => centred(line, body.width)) : [];
  const heading = picture.length > 0 ? picture : inLetters;
  const height = Math.min(needed, body.height);
  const spare = body.height - heading.length - height;
  const deedsHeight = deeds.length > 0 && spare > 2 ? Math.min(deeds.length + 2, spare) : 0;
  return (
    <>
      <Lines lines={heading} width={body.width} />
      <LogPane scene={scene} title="The last turns" width={body.width} height={spare - deedsHeight} />
      {deedsHeight > 0 && (
        <Pane
          title={credits.length > 0 ? 'What did most' : 'The chronicle'}
          note={credits.length > 0 || deeds.length + 2 > deedsHeight ? showsAll : undefined}
          width={body.width}
          height={deedsHeight}
          lines={credits.length > 0 ? creditLines(credits, inside({ ...body, height: deedsHeight })) : deeds}
        />
      )}
      <Box>
        <Pane
          title={isWon ? 'Victory' : 'Defeat'}
          tone={isWon ? 'hero' : 'alarm'}
          note={note}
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
