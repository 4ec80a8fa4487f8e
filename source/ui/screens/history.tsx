import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { gameOf } from '../../games/index';
import { gameName, hallsOfFame } from '../../storage/fame';
import { deleteGame, readHistory, type StoredGame } from '../../storage/history';
import { attemptNote, describeTeams, resultName } from '../../text/history';
import { counted, localDate, type Message } from '../../text/words';
import { Lines } from '../components/lines';
import { useList } from '../components/list';
import { inside, Pane } from '../components/pane';
import { Screen, useBody } from '../components/screen';
import { fit, type Line, paragraphs, span, type Style } from '../draw/line';
import type { Bindings } from '../keys/commands';
import { actions } from '../store/store';

const PLACES = 8;
const DETAIL_LINES = 2;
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

/** Where the party is the player's choice. A game that can't be read keeps its place without one. */
async function partyOf(win: StoredGame): Promise<string[]> {
  if (gameOf(win)?.engine !== 'campaign') return [];
  return (await import('../store/chosen-party')).chosenParty(win.file).catch(() => []);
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
  actions.showSheet({ title: 'Hall of fame', messages: messages.slice(0, -1) });
}

export function HistoryScreen(): ReactElement {
  const body = useBody();
  const { width, height } = inside(body);
  const [{ games, problems }, setHistory] = useState(readHistory);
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
      <Pane
        title=""
        {...body}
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
