import { STANDARD_SPECIES } from '../../arena/creatures';
import { at } from '../../core/lists';
import { readHistory, type StoredGame } from '../../storage/history';
import { resumeTournament } from '../../storage/resume';
import { gameName } from '../../text/history';
import { parseWhole } from '../../text/input/values';
import { askOrQuit } from '../input';
import { askForTeams } from '../plain-setup';
import { playToEnd, printTournament } from '../tournament-driver';
import { printAdvice } from './advise';
import { bot } from './bot';
import { dungeon } from './dungeon';
import { history } from './history';
import { odds } from './odds';
import { replay } from './replay';
import { tournament } from './tournament';

type Item = readonly [label: string, open: () => Promise<void>];

const PLAIN = { plain: true, save: true };

const ITEMS: readonly Item[] = [
  ['Classic dungeon', () => dungeon(PLAIN)],
  ['Descent, the campaign', () => dungeon({ ...PLAIN, rules: 'descent' })],
  ['Tournament', () => tournament(undefined, PLAIN)],
  ['Odds of all duels', () => odds(undefined, PLAIN)],
  [
    'Odds and best order for two teams',
    () => askForTeams(STANDARD_SPECIES).then((teams) => teams && printAdvice(teams, PLAIN)),
  ],
  ['Let a bot try Descent', () => bot({ ...PLAIN, rules: 'descent', policy: 'tactical', games: 20 })],
  ['History and hall of fame', () => history(PLAIN)],
  ['Replay the newest game', () => replay(undefined, PLAIN)],
];

/** The title menu in plain mode. */
export async function plainTitle(): Promise<void> {
  const unfinished = readHistory().games.find((game) => game.result === 'unfinished');
  const items = unfinished ? [continuing(unfinished), ...ITEMS] : ITEMS;
  const menu = [
    'crawlbrawl',
    ...items.map(([label], index) => `${index + 1}. ${label}`),
    'Type a number, or quit.',
  ];
  const item = await askOrQuit(menu, (answer) =>
    at(items, parseWhole(answer, 1, items.length, 'the choice') - 1),
  );
  await item?.[1]();
}

function continuing(game: StoredGame): Item {
  const finishTournament = (): Promise<void> =>
    Promise.resolve(printTournament(playToEnd(resumeTournament(game.file, true))));
  return [
    `Continue: ${gameName(game)}, seed ${game.seed}`,
    game.game === 'dungeon' ? () => dungeon({ ...PLAIN, resume: game.file }) : finishTournament,
  ];
}
