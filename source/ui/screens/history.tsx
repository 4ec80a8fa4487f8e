import { Box } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import type { Frame } from '../../core/moment';
import type { DungeonFrame } from '../../dungeon/rule-set';
import { gameOf } from '../../games/index';
import { gameName, hallsOfFame } from '../../storage/fame';
import { deleteGame, readHistory, type StoredGame } from '../../storage/history';
import { attemptNote, describeTeams, resultName } from '../../text/history';
import { counted, localDate, type Message } from '../../text/words';
import { fameIllustration, type Illustration, rowsForIllustration } from '../graphics/illustrations';
import { fit, type Line, paragraphs, span, type Style } from '../graphics/line';
import { usePictures } from '../kit/display';
import type { Bindings } from '../kit/keys/commands';
import { Lines } from '../kit/lines';
import { useList } from '../kit/list';
import { inside, Pane } from '../kit/pane';
import { useIllustration } from '../kit/pictures';
import { actions } from '../store/store';
import { portraitOf } from './games';
import { Screen, useBody } from './screen';

const PLACES = 8;
const DETAIL_LINES = 2;
/** A long list gets these before the picture gets any. */
const LIST_ROWS = 24;
const EMPTY_STAGE: Illustration = { place: 'dungeon' };
const RESULT_TONES: Partial<Record<StoredGame['result'], Style>> = {
  won: 'good',
  lost: 'bad',
  unfinished: 'gold',
  a: 'a',
  b: 'b',
  finished: 'good',
};

function gameLine(game: StoredGame, resultWidth: number): Line {
  const result = span(`${fit(resultName(game), resultWidth - 1)} `, RESULT_TONES[game.result]);
  return [
    fit(gameName(game), 12),
    result,
    `${localDate(game.at)}  ${String(game.score ?? '').padStart(5)}  `,
    game.teams ? describeTeams(game.teams) : game.seed,
    span(attemptNote(game), 'quiet'),
  ];
}

/** A game that can't be read keeps its place in the lists, without its party. */
async function readOutset({ file }: StoredGame): Promise<Frame | undefined> {
  return (await import('../store/outset')).outsetOf(file).catch(() => undefined);
}

/** The last one stays until the marked game's has been read. */
function usePortrait(stored: StoredGame | undefined): Illustration {
  const [portrait, setPortrait] = useState(EMPTY_STAGE);
  useEffect(() => {
    const game = stored && gameOf(stored);
    if (!stored || !game) return undefined;
    let isWanted = true;
    void readOutset(stored).then(
      (outset) => isWanted && setPortrait(outset ? portraitOf(game, outset) : EMPTY_STAGE),
    );
    return () => void (isWanted = false);
  }, [stored]);
  return portrait;
}

/** Where the party is the player's choice. */
async function partyOf(win: StoredGame): Promise<string[]> {
  if (gameOf(win)?.engine !== 'campaign') return [];
  const outset = (await readOutset(win)) as DungeonFrame | undefined;
  return outset?.state.party.members.map(({ title }) => title) ?? [];
}

async function showFame(games: readonly StoredGame[]): Promise<void> {
  const halls = hallsOfFame(games, PLACES).toSorted(
    (one, other) => Math.sign(other.wins.length) - Math.sign(one.wins.length),
  );
  const parties = new Map<StoredGame, string[]>();
  for (const win of halls.flatMap(({ wins }) => wins)) parties.set(win, await partyOf(win));
  const messages = halls.flatMap(({ name, scoring, wins }): Message[] => {
    const rows = wins.map((win, index) => ({
      text: [
        `  ${index + 1}. ${String(win.score).padStart(5)}  ${localDate(win.at)}  ${win.seed}${attemptNote(win)}`,
        parties.get(win)?.join(', '),
      ]
        .filter(Boolean)
        .join('  '),
    }));
    return [
      { text: name, tone: 'strong' },
      { text: scoring, tone: 'quiet' },
      ...(rows.length > 0 ? rows : [{ text: '  No wins yet.' }]),
      { text: '' },
    ];
  });
  actions.showSheet({
    title: 'Hall of fame',
    messages: messages.slice(0, -1),
    illustration: fameIllustration(),
  });
}

export function HistoryScreen(): ReactElement {
  const body = useBody();
  const [{ games, problems }, setHistory] = useState(readHistory);
  const spare = { ...body, height: body.height - Math.min(LIST_ROWS, games.length + 4 + DETAIL_LINES) };
  const pictureHeight = usePictures() && games.length > 0 ? rowsForIllustration(spare) : 0;
  const pane = { ...body, height: body.height - pictureHeight };
  const { width, height } = inside(pane);
  const [doomed, setDoomed] = useState<StoredGame>();
  const open = (game: StoredGame): void =>
    game.result === 'unfinished' ? actions.resume(game.file) : actions.replay(game.file);
  const listHeight = height - 2 - DETAIL_LINES;
  const resultWidth = Math.min(24, width - 62);
  const heading = `    ${fit('Game', 12)}${fit('Result', resultWidth)}${fit('Last played', 18)}Score  Teams or seed`;
  const list = useList({
    items: games,
    line: (game) => gameLine(game, resultWidth),
    onSelect: open,
    width,
    height: listHeight,
  });
  const { marked } = list;
  const portrait = usePortrait(pictureHeight > 0 ? marked : undefined);
  const picture = useIllustration(marked && portrait, spare);

  const answer = (isYes: boolean) => (): void => {
    if (isYes && doomed) actions.attempt(() => deleteGame(doomed.file));
    setDoomed(undefined);
    setHistory(readHistory());
  };
  const browsing: Bindings = {
    ...list.bindings,
    replay: marked !== undefined && (() => actions.replay(marked.file)),
    again: marked !== undefined && (() => actions.playAgain(marked.file)),
    remove: marked !== undefined && (() => setDoomed(marked)),
    fame: () => actions.attempt(() => showFame(games)),
    explain:
      problems.length > 0 &&
      (() =>
        actions.showSheet({
          title: "Files that can't be read",
          messages: problems.map((text) => ({ text })),
        })),
  };
  const detail = marked?.teams
    ? `${resultName(marked)}. Seed ${marked.seed}. ${describeTeams(marked.teams)}.`
    : '';
  const footer = doomed
    ? span(`Delete this ${gameName(doomed)} game for good? y or n`, 'alarm')
    : span(
        problems.length > 0 ? `${counted(problems.length, 'file')} can't be read; x says why.` : '',
        'gold',
      );
  return (
    <Screen
      title="History"
      status={counted(games.length, 'game')}
      about="Every game is stored as it is played. Enter resumes an unfinished game, and replays a finished one."
      bindings={doomed ? { confirm: answer(true), refuse: answer(false), back: answer(false) } : browsing}
      labels={{ select: marked?.result === 'unfinished' ? 'resume' : 'watch' }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane
        title=""
        {...pane}
        note={list.pageNote}
        lines={[[span(marked ? heading : 'No games yet. Each one that you play turns up here.', 'quiet')]]}
      >
        <Box height={listHeight} flexDirection="column">
          {list.element}
        </Box>
        <Lines lines={paragraphs([detail], width, 'quiet')} width={width} height={DETAIL_LINES} />
        <Lines lines={[[footer]]} width={width} />
      </Pane>
    </Screen>
  );
}
