import { DRAFT_TERMS } from '../../content/bestiary/index';
import { isDungeon } from '../../games/dungeon/game';
import type { Game } from '../../games/game';
import { dungeonNamed, DUNGEONS, GAMES } from '../../games/index';
import { gameName } from '../../storage/fame';
import { glanceAtHistory } from '../../storage/history';
import { DUEL_RULES, TOURNAMENT_RULES } from '../../text/arena/narrator';
import { draftRules } from '../../text/draft/table';
import { LEAGUE_RULES } from '../../text/league/table';
import { printAdvice } from '../commands/advise';
import { botCommand } from '../commands/bot';
import { printDuels } from '../commands/odds';
import { print } from '../output';
import { ownSpecies, recallCreatures } from './creatures';
import { beginDraft } from './draft';
import { beginDungeon, moreDungeons, referenceItems } from './dungeons';
import { playOn, start } from './game';
import { browseHistory, openStored } from './history';
import { isLeaving, Leave } from './leave';
import { type Item, menu } from './menu';
import { moreOdds } from './odds';
import { ALWAYS_THERE } from './prompt';
import { askForMatchup, quickTournament } from './quick';
import { session } from './session';
import { setUp } from './setup';

const PLAIN = { plain: true };

const HOW_TO_PLAY = [
  'Choose by number, or by the first letters of a name. A blank line takes the choice that the question names.',
  ALWAYS_THERE,
  'Every move is saved as you make it. A game that you left is first in the menu, as Continue.',
  'Start with Classic, which is hard to lose. In Descent your choices decide, and Expedition is the long game.',
  'In a dungeon, explain tells its rules and all its numbers.',
];

/** By a game's `engine`, for those that have more to ask than a difficulty. */
const SET_UPS: Readonly<Record<string, Item['open']>> = { draft: beginDraft, league: () => setUp(true) };

/** Scripts type the first seven numbers, so anything new comes last. */
const ITEMS: readonly Item[] = [
  { ...gameItem(dungeonNamed('classic')), note: 'Play this first' },
  gameItem(dungeonNamed('descent')),
  { label: 'Tournament', note: 'Type two teams, and hear every blow', open: typedTournament },
  { label: 'Odds of all duels', open: () => printDuels(ownSpecies(), { plain: !session.isScript }) },
  {
    label: 'Odds and best order for two teams',
    open: async () => void (await printAdvice(await askForMatchup(ownSpecies()), PLAIN)),
  },
  {
    label: 'Let a bot try Descent',
    open: () => botCommand({ ...PLAIN, rules: 'descent', policy: 'tactical', games: 20 }),
  },
  { label: 'History, replays and the hall of fame', open: browseHistory },
  ...GAMES.slice(3).map(gameItem),
  { label: 'Daily and custom dungeons', open: moreDungeons },
  {
    label: 'Fair matches, rosters and results only',
    note: 'More ways to a tournament',
    open: () => setUp(false),
  },
  { label: 'Creatures, and more odds', open: moreOdds },
  { label: 'Rules, the codex and how to play', open: rules },
];

/** The main menu, until the player quits or the input ends. */
export async function title(): Promise<void> {
  print([`Welcome to crawlbrawl. ${ALWAYS_THERE}`]);
  recallCreatures();
  for (;;) {
    try {
      await menu('The main menu.', () => [continueItem(), ...ITEMS]);
    } catch (error) {
      if (isLeaving(error, 'quit')) return;
      if (!isLeaving(error, 'back', 'menu')) throw error;
    }
  }
}

function continueItem(): Item | undefined {
  const game = glanceAtHistory().unfinished;
  return game && { label: `Continue: ${gameName(game)}, seed ${game.seed}`, open: () => openStored(game) };
}

function gameItem(game: Game): Item {
  const { label, note, engine } = game;
  if (isDungeon(game)) return { label, open: () => beginDungeon(game) };
  return { label, note, open: SET_UPS[engine] ?? (() => playOn(start(game, {}))) };
}

async function typedTournament(): Promise<void> {
  await quickTournament({ species: ownSpecies() });
  if (session.isScript) throw new Leave('quit');
}

function rules(): Promise<never> {
  const page = (label: string, ...lines: string[]): Item => ({ label, open: () => print(lines) });
  return menu('Rules.', () => [
    page('How to play', ...HOW_TO_PLAY),
    page('Tournament', TOURNAMENT_RULES, DUEL_RULES),
    page('Draft', draftRules(DRAFT_TERMS)),
    page('League', LEAGUE_RULES),
    ...DUNGEONS.flatMap(referenceItems),
  ]);
}
