import { Box } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { following } from '../../core/lists';
import { countBotGames, describeRecord, famePage, GAME_ACTIONS } from '../../flows/history';
import { page } from '../../flows/step';
import { RESULT_FILTERS } from '../../games/game';
import { GAME_FILTERS, gameOf, hasReview } from '../../games/index';
import { gameName } from '../../storage/fame';
import {
  type History,
  type HistoryFilter,
  passesFilter,
  readHistory,
  type StoredGame,
} from '../../storage/history';
import { readFirstFrame } from '../../storage/recording';
import { attemptNote, describeTeams, resultName } from '../../text/history';
import { counted, localDate } from '../../text/words';
import { type Illustration, ILLUSTRATIONS, rowsForIllustration } from '../graphics/illustrations';
import { clickable, fit, type Line, paragraphs, span, type Style } from '../graphics/line';
import { useBody, usePictures } from '../kit/display';
import { useKeyName } from '../kit/keys/use-keys';
import { Lines } from '../kit/lines';
import { useList } from '../kit/list';
import { inside, Pane } from '../kit/pane';
import { useIllustration } from '../kit/pictures';
import { actions, useAppStore } from '../store/store';
import { SCREENS } from './games';
import { Screen } from './screen';

const DETAIL_ROWS = 2;
/** The kinds of game, the other filters, and the list's heading. */
const HEADING_ROWS = 3;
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

function gameLine(game: StoredGame, nameWidth: number, resultWidth: number): Line {
  return [
    `${fit(gameName(game), nameWidth - 1)} `,
    span(`${fit(resultName(game), resultWidth - 1)} `, RESULT_TONES[game.result]),
    `${localDate(game.at)}  ${String(game.score ?? '').padStart(5)}  `,
    game.teams ? describeTeams(game.teams) : game.seed,
    span(attemptNote(game), 'quiet'),
  ];
}

/** All that a game's row may have had to cut. */
function inFull(game: StoredGame): string {
  const teams = game.teams ? ` ${describeTeams(game.teams)}.` : '';
  return `${resultName(game)}. Seed ${game.seed}${attemptNote(game)}.${teams}`;
}

/** Who took part in a game. The last picture stays until the marked game's has been read. */
function usePortrait(stored: StoredGame | undefined): Illustration {
  const [portrait, setPortrait] = useState(EMPTY_STAGE);
  useEffect(() => {
    const game = stored && gameOf(stored);
    if (!stored || !game) return undefined;
    let isWanted = true;
    void readFirstFrame(stored.file).then(
      (first) =>
        isWanted && setPortrait(first ? SCREENS[game.engine].portrait(first) : ILLUSTRATIONS.dungeon()),
    );
    return () => void (isWanted = false);
  }, [stored]);
  return portrait;
}

/** Read again whenever the player comes back, who may have played or deleted a game. */
function useStoredGames(): History {
  const top = useAppStore(({ trail }) => trail.at(-1));
  const [own] = useState(top);
  const [history, setHistory] = useState(readHistory);
  const [readUnder, setReadUnder] = useState(top);
  if (top !== readUnder) {
    setReadUnder(top);
    if (top === own) setHistory(readHistory());
  }
  return history;
}

export function HistoryScreen({ first }: { readonly first: HistoryFilter }): ReactElement {
  const body = useBody();
  const { games, problems } = useStoredGames();
  const [filter, setFilter] = useState(first);
  const shown = useMemo(() => games.filter((game) => passesFilter(game, filter)), [games, filter]);
  const [tabKey, resultKey] = [useKeyName('chapter'), useKeyName('result')];
  const [botsKey, explainKey] = [useKeyName('bots'), useKeyName('explain')];
  const rows = Math.min(LIST_ROWS, Math.max(1, games.length) + HEADING_ROWS + DETAIL_ROWS + 2);
  const spare = { ...body, height: body.height - rows };
  const pictureHeight = usePictures() ? rowsForIllustration(spare) : 0;
  const pane = { ...body, height: body.height - pictureHeight };
  const { width, height } = inside(pane);
  const listHeight = height - HEADING_ROWS - DETAIL_ROWS;
  // Only a mod's name is longer than ours.
  const nameWidth = games.some(({ name }) => name) ? Math.min(30, width - 60) : 12;
  const resultWidth = Math.min(24, Math.max(12, width - 50 - nameWidth));
  const list = useList({
    items: shown,
    line: (game) => gameLine(game, nameWidth, resultWidth),
    onSelect: (game) => actions.choose(() => GAME_ACTIONS.open(game)),
    width,
    height: listHeight,
    resetKey: JSON.stringify(filter),
  });
  const { marked } = list;
  const portrait = usePortrait(pictureHeight > 0 ? marked : undefined);
  const picture = useIllustration(marked ? portrait : EMPTY_STAGE, spare);
  const onMarked = (name: keyof typeof GAME_ACTIONS): (() => void) | false =>
    marked !== undefined && (() => actions.choose(() => GAME_ACTIONS[name](marked)));
  const kind = marked && gameOf(marked);
  const hasTab = (id: string): boolean =>
    id === first.game ||
    id === filter.game ||
    games.some((game) => passesFilter(game, { game: id, bots: true }));
  const kinds = [undefined, ...GAME_FILTERS.filter(({ id }) => hasTab(id))];
  const showKind = (game: string | undefined): void => setFilter({ ...filter, game });
  const chosenKind = GAME_FILTERS.find(({ id }) => id === filter.game);
  const nextResult = (): void =>
    setFilter({ ...filter, result: following([undefined, ...RESULT_FILTERS], filter.result) });
  const toggleBots = (): void => setFilter({ ...filter, bots: !filter.bots });
  const byBots = countBotGames(games, filter);
  const switchOf = (key: string, text: string, onClick: () => void): Line =>
    clickable([span(key, 'accent'), ` ${text}   `], onClick);
  const tabs = kinds.flatMap((each) => {
    const name = each?.name ?? 'All';
    return clickable([each === chosenKind ? span(` [${name}]`, 'accent') : ` ${name} `], () =>
      showKind(each?.id),
    );
  });
  const bots = `${counted(byBots, 'game')} by bots: ${filter.bots ? 'shown' : 'hidden'}`;
  const columns = `    ${fit('Game', nameWidth)}${fit('Result', resultWidth)}${fit('Last played', 18)}Score  Teams or seed`;
  const whyEmpty =
    games.length > 0 ? 'No game is of this kind.' : 'No games yet. Each one that you play turns up here.';
  const heading: Line[] = [
    [span(tabKey, 'accent'), ...tabs],
    [
      ...switchOf(resultKey, `Result: ${filter.result ?? 'any'}`, nextResult),
      ...(byBots > 0 ? switchOf(botsKey, bots, toggleBots) : []),
    ],
    [span(marked ? columns : whyEmpty, 'quiet')],
  ];
  const unreadable = `${counted(problems.length, 'file')} can't be read; ${explainKey} says why.`;
  const details = [
    ...(problems.length > 0 ? paragraphs([unreadable], width, 'gold') : []),
    ...(marked && (marked.teams || attemptNote(marked)) ? paragraphs([inFull(marked)], width, 'quiet') : []),
  ];
  return (
    <Screen
      title="History"
      status={`${counted(shown.length, 'game')}. ${describeRecord(games, filter)}`}
      about="Every game is stored as it is played. Enter resumes an unfinished game, and replays a finished one. The record counts your own dungeons."
      bindings={{
        ...list.bindings,
        replay: onMarked('replay'),
        review: kind !== undefined && hasReview(kind) && onMarked('review'),
        share: onMarked('share'),
        again: onMarked('again'),
        remove: onMarked('delete'),
        path: onMarked('path'),
        fame: () => actions.choose(() => famePage(games)),
        chapter: () => showKind(following(kinds, chosenKind)?.id),
        result: nextResult,
        bots: byBots > 0 && toggleBots,
        explain: problems.length > 0 && (() => actions.follow(page("Files that can't be read", problems))),
      }}
      labels={{
        select: marked?.result === 'unfinished' ? 'resume' : 'replay',
        replay: marked?.result === 'unfinished' ? undefined : '',
        chapter: '',
        result: '',
        bots: '',
      }}
    >
      <Lines lines={picture} width={body.width} />
      <Pane title="" {...pane} note={list.pageNote} lines={heading}>
        <Box height={listHeight} flexDirection="column">
          {list.element}
        </Box>
        <Lines lines={details} width={width} height={DETAIL_ROWS} />
      </Pane>
    </Screen>
  );
}
