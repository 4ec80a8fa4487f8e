import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { parseWhole } from '../../import/values';
import { gameName } from '../../storage/fame';
import { warn } from '../../storage/faults';
import { deleteGame, readHistory, type StoredGame } from '../../storage/history';
import { readRecording, type Recording } from '../../storage/recording';
import { resumeRun } from '../../storage/resume';
import { counted, textsOf } from '../../text/words';
import { describeFame, describeGame } from '../commands/history';
import { printReplay, turnsOf } from '../commands/replay';
import { print } from '../output';
import { playOn, start, whatNext } from './game';
import { attempt } from './menu';
import { ask, confirm } from './prompt';
import { session } from './session';

const PAGE = 10;
const PLACES = 8;

/** What can be done with one game, by the word in front of its number. */
const DEEDS = new Map<string, (game: StoredGame) => Promise<void>>([
  ['', openStored],
  ['replay', async ({ file }) => printReplay(await readRecording(file), 'plain')],
  ['step', stepThrough],
  ['again', playAgain],
  ['delete', remove],
]);

const HELP = [
  'A number resumes that game or, if it is over, replays it.',
  'replay 2 tells all of game 2, and step 2 a move, a round or a match at a time.',
  'again 2 starts it anew with the same seed. delete 2 deletes it, after a question.',
  'fame: the hall of fame. more: the next games. list: the first again.',
];

export async function browseHistory(): Promise<void> {
  readHistory().problems.forEach(warn);
  for (let heard = '', first = 0; ;) {
    const { games } = readHistory();
    if (games.length === 0) return print(['No games yet.']);
    if (first >= games.length) first = 0;
    const page = games
      .slice(first, first + PAGE)
      .map((game, index) => `${first + index + 1}. ${describeGame(game)}`);
    const left = games.length - first - page.length;
    if (page.join() !== heard)
      print([...page, ...(left > 0 ? [`Type more for ${counted(left, 'other')}.`] : [])]);
    heard = page.join();

    const read = (answer: string): (() => Promise<void> | void) => {
      const [, word = '', number = ''] = /^([a-z]*)\s*(.*)$/s.exec(answer.toLowerCase()) ?? [];
      if (word === 'fame') return () => printFame(games);
      if (word === 'more' || word === 'list')
        return () => void ([first, heard] = [word === 'more' ? first + PAGE : 0, '']);
      const deed = DEEDS.get(word);
      if (!deed) throw new InputError('that is nothing to do with a game; help lists what is');
      const game = at(games, parseWhole(number, 1, games.length, "the game's number") - 1);
      return () => deed(game);
    };
    const question = "History. Type a game's number, alone or after replay, step, again or delete; or fame.";
    await attempt(await ask(question, read, { offer: '1', help: HELP }));
  }
}

export async function openStored({ result, file }: Pick<StoredGame, 'result' | 'file'>): Promise<never> {
  if (result === 'unfinished') return playOn(await resumeRun(file, session.save));
  const recording = await readRecording(file);
  await printReplay(recording, 'plain');
  const { game, header, length } = recording;
  return playOn(await whatNext({ game, header, file, frame: recording.momentAt(length - 1).frame }));
}

async function stepThrough({ file }: StoredGame): Promise<void> {
  const read = (answer: string): number =>
    parseWhole(answer, 1, Number.MAX_SAFE_INTEGER, 'the number of steps');
  let skipped = 0;
  for (const { lines, isLast } of stepsOf(await readRecording(file))) {
    if (skipped-- > 0 && !isLast) continue;
    print(lines);
    if (!isLast) skipped = (await ask('How many steps on?', read, { offer: '1' })) - 1;
  }
}

/** A game that plays itself is all one turn, so its steps are its rounds or matches, and then its results. */
function* stepsOf(recording: Recording): Generator<{ lines: string[]; isLast: boolean }> {
  const { narrator } = recording.game;
  for (const { turn, isFirst, isLast } of turnsOf(recording)) {
    for (let index = 1; narrator.results && index < recording.length; index++)
      yield { lines: textsOf(narrator.log(recording.momentAt(index))), isLast: false };
    yield { lines: narrator.results?.turn(turn) ?? narrator.replay(turn, isFirst, isLast), isLast };
  }
}

async function playAgain({ file }: StoredGame): Promise<never> {
  const recording = await readRecording(file);
  const { game, header } = recording;
  return playOn(start(game, { ...game.setupOf(header, recording.momentAt(0).frame) }));
}

async function remove(game: StoredGame): Promise<void> {
  if (!(await confirm(`Delete this ${gameName(game)} game, seed ${game.seed}, for good?`))) return;
  deleteGame(game.file);
  print(['Deleted.']);
}

function printFame(games: readonly StoredGame[]): void {
  const lines = describeFame(games, PLACES).filter(Boolean);
  print(lines.length > 0 ? lines : ['No wins yet.']);
}
