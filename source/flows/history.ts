// The stored games: what can be done with one, and plain mode's way to browse them.

import { InputError } from '../core/input-error';
import { at } from '../core/lists';
import type { DungeonFrame } from '../dungeon/rule-set';
import { RESULT_FILTERS } from '../games/game';
import { DUNGEONS, GAME_FILTERS, gameOf, MODS } from '../games/index';
import { files } from '../host/index';
import { parseWhole } from '../import/values';
import { keptInvitation } from '../link/invitation';
import { gameName, hallsOfFame, highestOpen } from '../storage/fame';
import { type HistoryFilter, passesFilter, readHistory, type StoredGame } from '../storage/history';
import { lastFrame, readFirstFrame, readRecording, type Recording, turnsOf } from '../storage/recording';
import { resumeRun } from '../storage/resume';
import { attemptNote, describeTeams, resultName } from '../text/history';
import { counted, listed, localDate, type Message, say, textsOf } from '../text/words';
import { againWithSeed, ending, play, playOn, replay, reviewStep, shareStep } from './play';
import { session } from './session';
import { ask, askYesOrNo, type Next, page, type Page, type Step, type Steps, type View, view } from './step';

const TITLE = 'History';
const ROWS = 10;
const FAME_PLACES = 8;

/** By the word that plain mode takes in front of a game's number. */
export const GAME_ACTIONS = {
  open: openStored,
  replay: async ({ file }) => replay(await readRecording(file)),
  step: async ({ file }) => stepThrough(replayParts(await readRecording(file)), 1),
  again: async ({ file }) => againWithSeed(await readRecording(file)),
  review: async ({ file }) => reviewStep(await readRecording(file)),
  share: async ({ file }) => shareStep(await readRecording(file)),
  async path({ file }) {
    if (files.dialogs.kind === 'typed') return page("The game's file", [file]);
    return (await import('./page')).downloadRun(await readRecording(file), files.dialogs);
  },
  delete: (game) =>
    askYesOrNo(
      TITLE,
      `Delete this ${gameName(game)} game, seed ${game.seed}, for good?${lostWith(game)}`,
      async () => {
        await files.remove(game.file);
        session.notify('Deleted.');
      },
    ),
} satisfies Record<string, (game: StoredGame) => Next | Promise<Next>>;

const HELP = [
  'A number resumes that game or, if it is over, replays it.',
  'replay 2 tells all of game 2, and step 2 a move, a round or a match at a time.',
  'review 2 has the coach go over it. from 2 41 plays on from its move 41, as a new run.',
  'share 2 gives its card, to paste into any chat.',
  'again 2 starts it anew with the same seed. path 2 gives its file. delete 2 deletes it, after a question.',
  `To see only some, type ${listed([...GAME_FILTERS.map(({ id }) => id), ...RESULT_FILTERS], 'or')}; all undoes that. bots shows or hides bots' games.`,
  'fame: the hall of fame. more: the next games. list: the first again.',
];

export function historyView(filter: HistoryFilter = {}): View {
  return view({ title: TITLE, screen: { name: 'history', filter }, plain: () => browse(filter) });
}

/** Resumes a game or, if it is over, replays it. */
export async function openStored({
  result,
  file,
  startedAt,
}: Pick<StoredGame, 'result' | 'file' | 'startedAt'>): Promise<Steps> {
  const hosted = keptInvitation({ at: startedAt });
  if (hosted) return (await import('./link')).resumeHosting(file, hosted);
  if (result === 'unfinished') return play(await resumeRun(file, session.save));
  const recording = await readRecording(file);
  const { game, header } = recording;
  return {
    ...replay(recording),
    after: () => ending({ game, header, file, recording: () => recording, frame: lastFrame(recording) }),
  };
}

async function playOnStored({ file }: StoredGame, move: number): Promise<Step> {
  return playOn(await readRecording(file), move);
}

/** What else goes if this game is deleted, as a sentence to add to the question. */
function lostWith(stored: StoredGame): string {
  const [game, { games }] = [gameOf(stored), readHistory()];
  if (!game) return '';
  const [open, left] = [games, games.filter(({ file }) => file !== stored.file)].map((all) =>
    highestOpen(game, all),
  );
  if (left !== open) return ` It opened difficulty ${open}: without it, ${left} is the highest that is open.`;
  const isFamed = hallsOfFame(games, FAME_PLACES).some(({ wins }) =>
    wins.some(({ file }) => file === stored.file),
  );
  return isFamed ? ' It also leaves the hall of fame.' : '';
}

/** A game keeps its number whatever is hidden, since a script may be typing it. */
function browse(first: HistoryFilter): Steps {
  const { games: stored, problems } = readHistory();
  problems.forEach(session.warn);
  if (stored.length === 0) return page(TITLE, ['No games yet.']);
  let [games, filter, skipped, heard] = [stored, first, 0, ''];
  const news = (): string[] => {
    ({ games } = readHistory());
    const shown = [...games.entries()].filter(([, game]) => passesFilter(game, filter));
    if (skipped >= shown.length) skipped = 0;
    const left = shown.length - skipped - ROWS;
    const lines = [
      ...shown.slice(skipped, skipped + ROWS).map(([index, game]) => `${index + 1}. ${describeGame(game)}`),
      ...(left > 0 ? [`Type more for ${counted(left, 'other')}.`] : []),
      describeSelection(games, filter, 'Type bots to see them.'),
    ];
    const isNew = lines.join() !== heard;
    heard = lines.join();
    return isNew ? lines : [];
  };
  const answer = (typed: string): Next | Promise<Next> => {
    const [, word = '', number = ''] = /^([a-z]*)\s*(.*)$/s.exec(typed.toLowerCase()) ?? [];
    const changed = filterAfter(filter, word);
    if (changed) return void ([filter, skipped, heard] = [changed, word === 'more' ? skipped + ROWS : 0, '']);
    if (word === 'fame') return famePage(games);
    const gameAt = (text: string): StoredGame =>
      at(games, parseWhole(text, 1, games.length, "the game's number") - 1);
    const [which = '', move = ''] = number.split(/\s+/);
    if (word === 'from')
      return playOnStored(gameAt(which), parseWhole(move, 0, Number.MAX_SAFE_INTEGER, 'the move'));
    const [, act] = Object.entries(GAME_ACTIONS).find(([name]) => name === (word || 'open')) ?? [];
    if (!act) throw new InputError('that is nothing to do with a game; help lists what is');
    return act(gameAt(number));
  };
  const text =
    "History. Type a game's number, alone or after replay, step, review, share, again, path or delete; a kind of game or a result; or fame.";
  return ask({ title: TITLE, lasts: undefined, text, field: 'word', offer: '1', help: HELP, news, answer });
}

/** Undefined for a word that does not ask for a list. */
function filterAfter(filter: HistoryFilter, word: string): HistoryFilter | undefined {
  const result = RESULT_FILTERS.find((each) => each === word);
  if (result) return { ...filter, result };
  if (GAME_FILTERS.some(({ id }) => id === word)) return { ...filter, game: word };
  if (word === 'bots') return { ...filter, bots: !filter.bots };
  if (word === 'all') return { bots: filter.bots };
  return word === 'more' || word === 'list' ? filter : undefined;
}

export function describeGame(game: StoredGame): string {
  const teams = game.teams ? ` (${describeTeams(game.teams)})` : '';
  const score = game.score === null ? '' : `, score ${game.score}`;
  return `${gameName(game)}${teams}, ${localDate(game.at)}. ${resultName(game)}${score}. Seed: ${game.seed}${attemptNote(game)}.`;
}

/** The player's won and lost dungeons of the chosen kind. Arena games have sides, and no winner who is "you". */
export function describeRecord(games: readonly StoredGame[], { game }: HistoryFilter): string {
  const [won, lost] = (['won', 'lost'] as const).map(
    (result) => games.filter((stored) => passesFilter(stored, { game, result })).length,
  );
  return game && ![...DUNGEONS, MODS].some(({ id }) => id === game)
    ? ''
    : `Record: ${won} won, ${lost} lost.`;
}

export function countBotGames(games: readonly StoredGame[], filter: HistoryFilter): number {
  return games.filter((game) => game.bot !== undefined && passesFilter(game, { ...filter, bots: true }))
    .length;
}

/** The line under a list of games. */
export function describeSelection(
  games: readonly StoredGame[],
  filter: HistoryFilter,
  howToShow: string,
): string {
  const hidden = filter.bots ? 0 : countBotGames(games, filter);
  return [
    `${counted(games.filter((game) => passesFilter(game, filter)).length, 'game')}.`,
    describeRecord(games, filter),
    hidden > 0 && `Hidden: ${counted(hidden, 'game')} by bots. ${howToShow}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function stepThrough(parts: Iterator<{ lines: string[]; isLast: boolean }, void>, count: number): Steps {
  let part = parts.next().value;
  for (let left = count - 1; left > 0 && part && !part.isLast; left--) part = parts.next().value;
  const told = page('Replay', part?.lines ?? []);
  if (!part || part.isLast) return told;
  const answer = (typed: string): Steps =>
    stepThrough(parts, parseWhole(typed, 1, Number.MAX_SAFE_INTEGER, 'the number of steps'));
  return [
    told,
    ask({ title: 'Replay', lasts: 'once', text: 'How many steps on?', field: 'word', offer: '1', answer }),
  ];
}

/** A game that plays itself is all one turn, so its parts are its rounds or matches, and then its results. */
function* replayParts(recording: Recording): Generator<{ lines: string[]; isLast: boolean }, void> {
  const { narrator } = recording.game;
  for (const { turn, isFirst, isLast } of turnsOf(recording)) {
    for (let index = 1; narrator.results && index < recording.length; index++)
      yield { lines: textsOf(narrator.log(recording.momentAt(index))), isLast: false };
    yield { lines: narrator.results?.turn(turn) ?? narrator.replay(turn, isFirst, isLast), isLast };
  }
}

export async function famePage(games: readonly StoredGame[], places: number = FAME_PLACES): Promise<Page> {
  const lines: Message[] = [];
  for (const { name, scoring, wins } of hallsOfFame(games, places).filter(({ wins }) => wins.length > 0)) {
    lines.push(say(`Hall of fame, ${name}`, 'strong'), say(`Score: ${scoring}`, 'quiet'));
    for (const [index, win] of wins.entries())
      lines.push(
        say(
          `${index + 1}. ${win.score} points, ${localDate(win.at)}, seed ${win.seed}${attemptNote(win)}.${await describeParty(win)}`,
        ),
      );
    lines.push(say(''));
  }
  const isAssisted = games.some(({ result, assisted }) => result === 'won' && assisted);
  const none = isAssisted ? 'No ranked wins yet: an assisted run does not count.' : 'No wins yet.';
  return page('Hall of fame', lines.length > 0 ? lines.slice(0, -1) : [none], 'fame');
}

/** Only where the party is the player's choice. */
async function describeParty(win: StoredGame): Promise<string> {
  const first =
    gameOf(win)?.engine === 'campaign' && ((await readFirstFrame(win.file)) as DungeonFrame | undefined);
  return first ? ` ${listed(first.state.party.members.map(({ title }) => title))}.` : '';
}
