import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { at, clamp, sum, times } from '../../../core/lists';
import type { DungeonEvent } from '../../../dungeon/events';
import type { Size } from '../../../dungeon/level';
import { killerIn } from '../../../dungeon/state';
import { endingItems, finished } from '../../../flows/play';
import { challengeLines } from '../../../games/game';
import type { Run } from '../../../storage/run';
import { describeEnding } from '../../../text/dungeon/narrator';
import type { RankedCredit } from '../../../text/dungeon/words';
import { say, withCommas } from '../../../text/words';
import { type Illustration, rowsForIllustration } from '../../graphics/illustrations';
import { centred, fit, type Line, padded, paragraphs, span, widest, wrap } from '../../graphics/line';
import { banner, spriteOf } from '../../graphics/sprites';
import { useBody, useDisplay } from '../../kit/display';
import { useKeyNames } from '../../kit/keys/use-keys';
import { Lines } from '../../kit/lines';
import { inside, Pane } from '../../kit/pane';
import { useIllustration } from '../../kit/pictures';
import { actions } from '../../store/store';
import { Screen } from '../screen';
import { useMenu } from '../steps';
import { LogPane } from './log-pane';
import { headingOf, pageBindings, partySprites, type Scene, type SceneProps } from './scene';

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
        score={end?.score ?? 0}
        challenge={challengeLines(run.game, run.header, run.moment.frame, run.isAssisted)}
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
  readonly score: number;
  readonly note?: string;
  /** How the run compares with that of a code's sender. */
  readonly challenge: readonly string[];
  /** The menu of what to do next. */
  readonly children?: ReactNode;
}

/** The living about their prize, or the graves about the one who dug them. */
function illustrationOf({ theme, moment, before }: Scene): Illustration {
  const { state } = moment.frame;
  const place = theme.sceneryOf(state);
  const graves = state.fallen.map(() => spriteOf('props', 'grave'));
  const all = [...partySprites(theme, state), ...graves];
  const [left, right] = [0, 1].map((side) => all.filter((_, rank) => rank % 2 === side));
  if (state.phase === 'won')
    return {
      place,
      left,
      middle: spriteOf('props', 'trophy'),
      right,
      lettering: spriteOf('props', 'victory'),
    };
  const killer = killerIn((before ?? moment.frame).state, moment.events as readonly DungeonEvent[]);
  const middle = killer ? theme.spriteOf(state, killer) : spriteOf('props', 'trap');
  return { place, left, middle, right, lettering: spriteOf('props', 'defeat') };
}

function chronicleOf({ game, moment }: Scene): readonly string[] {
  return game.words.chronicle?.(moment.frame.state) ?? [];
}

/** The columns of one credit: at the least, and for its bar and its figure. */
const CREDIT = { width: 37, bar: 4, figure: 16 };

/** The skills and relics that did most, as bars, in as many columns as fit. */
function creditLines(credits: readonly RankedCredit[], { width, height }: Size): Line[] {
  const columns = clamp(Math.floor(width / CREDIT.width), 1, 3);
  const rows = Math.min(height, Math.ceil(credits.length / columns));
  const shown = credits.slice(0, rows * columns);
  const room = Math.floor(width / columns) - CREDIT.figure;
  const nameWidth = Math.min(widest(shown.map(({ name }) => name)) + 1, room - CREDIT.bar);
  const cell = ({ name, amount, unit }: RankedCredit): Line => {
    const bar = '■'.repeat(Math.ceil(((room - nameWidth) * amount) / at(shown, 0).amount));
    const line = [
      fit(name, nameWidth - 1),
      ' ',
      span(bar, unit === 'healing' || unit === 'block' ? 'good' : 'gold'),
    ];
    return padded([...line, ` ${withCommas(amount)} `, span(unit, 'quiet')], room + CREDIT.figure);
  };
  return times(rows, (row) => shown.filter((_, rank) => rank % rows === row).flatMap(cell));
}

/** Opens the whole chronicle, if the game keeps one. */
export function chronicleBinding(scene: Scene): (() => void) | false {
  const messages = chronicleOf(scene).map((text) => say(text));
  return messages.length > 0 && (() => actions.showPage({ title: 'The chronicle', messages }));
}

export function EndingView({ scene, score, note, challenge, children }: Props): ReactElement {
  const body = useBody();
  const unicode = useDisplay().unicode;
  const [explainKey] = useKeyNames('explain');
  const isWon = scene.moment.frame.state.phase === 'won';
  const width = body.width - (children ? ENDING_MENU_WIDTH : 0);
  const health = sum(scene.moment.frame.state.party.members, (member) => member.health);
  const told = describeEnding(scene.game.words, scene.moment, score, health > 0 ? [`${health} health`] : []);
  const storyWidth = inside({ width, height: 0 }).width;
  const story = [...paragraphs(challenge, storyWidth, 'gold'), ...paragraphs(told, storyWidth)];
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
          note={credits.length > 0 || deeds.length + 2 > deedsHeight ? `${explainKey} shows all` : undefined}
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
