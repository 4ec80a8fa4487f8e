import { STANDARD_SPECIES } from '../../arena/creatures';
import { at } from '../../core/lists';
import type { Game } from '../../games/game';
import { dungeonNamed, GAMES } from '../../games/index';
import { tournament as tournamentGame } from '../../games/tournament/game';
import { gameName, highestOpen } from '../../storage/fame';
import { readHistory, type StoredGame } from '../../storage/history';
import { resumeRun } from '../../storage/resume';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { pathOf } from '../../storage/typed-path';
import { parseWhole } from '../../text/input/values';
import { drive } from '../driver';
import { askOrQuit } from '../input';
import { askForTeams } from '../plain-setup';
import { printAdvice } from './advise';
import { bot } from './bot';
import { draftWithTypedRival } from './draft';
import { history } from './history';
import { league } from './league';
import { odds } from './odds';
import { replay } from './replay';
import { tournament } from './tournament';

interface Item {
  readonly label: string;
  readonly open: () => Promise<void>;
  /** Whether the menu comes again afterwards. After a game it does not, so that `quit` quits. */
  readonly returns?: boolean;
}

const PLAIN = { plain: true, save: true };

/** By a game's id, for those that need more than a seed. */
const SET_UPS: Readonly<Record<string, Item['open']>> = {
  tournament: () => tournament(undefined, PLAIN),
  draft: () => draftWithTypedRival(PLAIN),
  league: leagueFromFile,
};

const FIRST_GAMES: readonly Game[] = [dungeonNamed('classic'), dungeonNamed('descent'), tournamentGame];

/** Scripts type these numbers, so the other games come last. */
const ITEMS: readonly Item[] = [
  ...FIRST_GAMES.map(itemFor),
  { label: 'Odds of all duels', open: () => odds(undefined, PLAIN), returns: true },
  { label: 'Odds and best order for two teams', open: adviseTypedTeams, returns: true },
  {
    label: 'Let a bot try Descent',
    open: () => bot({ plain: true, rules: 'descent', policy: 'tactical', games: 20 }),
    returns: true,
  },
  { label: 'History, replays and the hall of fame', open: browseHistory },
  ...GAMES.filter((game) => !FIRST_GAMES.includes(game)).map(itemFor),
];

/** The title menu in plain mode. */
export async function plainTitle(): Promise<void> {
  const unfinished = readHistory().games.find((game) => game.result === 'unfinished');
  const items = unfinished
    ? [
        {
          label: `Continue: ${gameName(unfinished)}, seed ${unfinished.seed}`,
          open: () => openStored(unfinished),
        },
        ...ITEMS,
      ]
    : ITEMS;
  const item = await askForOne(items, [
    'crawlbrawl',
    ...items.map(({ label }, index) => `${index + 1}. ${label}`),
    'Type a number, or quit.',
  ]);
  await item?.open();
  if (item?.returns) await plainTitle();
}

function itemFor(game: Game): Item {
  return { label: game.label, open: SET_UPS[game.id] ?? (() => begin(game)) };
}

function askForOne<T>(items: readonly T[], question: readonly string[]): Promise<T | undefined> {
  return askOrQuit(question, (answer) => at(items, parseWhole(answer, 1, items.length, 'the choice') - 1));
}

async function adviseTypedTeams(): Promise<void> {
  const matchup = await askForTeams(STANDARD_SPECIES);
  if (matchup) await printAdvice(matchup, PLAIN);
}

async function leagueFromFile(): Promise<void> {
  const file = await askOrQuit(['Type the path of a roster with 2 to 32 teams, or quit.'], pathOf);
  if (file !== undefined) await league(file, PLAIN);
}

async function browseHistory(): Promise<void> {
  await history(PLAIN);
  const { games } = readHistory();
  if (games.length === 0) return plainTitle();
  const game = await askForOne(games, ["Type a game's number to resume or replay it, or quit."]);
  if (game) await openStored(game);
}

async function begin(game: Game): Promise<void> {
  const difficulty = await askForDifficulty(game);
  if (difficulty !== undefined)
    await drive(Run.start(game, { seed: freshSeed(), difficulty }, true), 'plain');
}

/** Asks only if a win has opened a choice. */
async function askForDifficulty(game: Game): Promise<number | undefined> {
  const open = game.hardships?.slice(0, highestOpen(game, readHistory().games)) ?? [];
  if (open.length === 0) return 0;
  const steps = open.map((rule, index) => `${index + 1}. ${rule}`);
  return askOrQuit(
    ['Each difficulty adds its rule to those below it.', ...steps, `Type 0 to ${open.length}, or quit.`],
    (answer) => parseWhole(answer, 0, open.length, 'the difficulty'),
  );
}

async function openStored({ result, file }: StoredGame): Promise<void> {
  if (result === 'unfinished') await drive(await resumeRun(file, true), 'plain');
  else await replay(file, PLAIN);
}
