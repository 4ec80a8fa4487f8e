// Scripts answer by number, so these entries and questions are promised: none may move, and a new one comes last.

import type { Matchup, Species } from '../../arena/species';
import { draftMenu } from '../../flows/draft';
import { beginDungeon, customItems, dailyItems } from '../../flows/dungeons';
import { creatureFileItems, ownSpecies } from '../../flows/files';
import { historyView } from '../../flows/history';
import { BOT_GAMES, compareBots, creatureItems, duelTableView, tryDescent } from '../../flows/odds';
import { loserPile, newGame } from '../../flows/play';
import { session } from '../../flows/session';
import {
  ask,
  askYesOrNo,
  type Menu,
  menu,
  type MenuItem,
  type MenuItems,
  type Next,
  page,
  type Question,
  type Steps,
  wordIn,
  type Work,
} from '../../flows/step';
import { typeTeams } from '../../flows/team-editor';
import { contestOf, findBestOrder, teamsMenu } from '../../flows/teams';
import { continueItem, MAIN_MENU, rulesMenu } from '../../flows/title';
import { draft } from '../../games/draft/game';
import { dungeonNamed } from '../../games/index';
import { league } from '../../games/league/game';
import { tournament, type TournamentFrame } from '../../games/tournament/game';
import { paired } from '../../import/teams';
import { describeSquad } from '../../text/arena/rounds';
import { describeBestOrder } from '../../text/odds';

/** The main menu where input is not a terminal: links into the same flows as a player's. */
export function releasedMainMenu(): Menu {
  const dungeon = (id: string): MenuItem => {
    const game = dungeonNamed(id);
    return { label: game.label, open: () => beginDungeon(game) };
  };
  const submenu = (label: string, items: () => MenuItems): MenuItem => ({
    label,
    open: () => menu({ title: label, text: `${label}.`, items }),
  });
  const afterTournament = (): Next => (session.mode === 'script' ? 'quit' : undefined);
  const items = (): MenuItems => [
    continueItem(),
    { ...dungeon('classic'), note: 'Play this first' },
    dungeon('descent'),
    {
      label: 'Tournament',
      note: 'Type two teams, and hear every blow',
      open: () => quickTournament({ species: ownSpecies(), done: afterTournament }),
    },
    { label: 'Odds of all duels', open: duelTableView },
    { label: 'Odds and best order for two teams', open: () => askForMatchup(ownSpecies(), bestOrderPage) },
    {
      label: 'Let a bot try Descent',
      open: () => tryDescent('tactical', 20, 'bot', (report) => page('Bots', report)),
    },
    { label: 'History, replays and the hall of fame', open: () => historyView() },
    dungeon('expedition'),
    { label: draft.label, note: draft.note, open: draftMenu },
    { label: league.label, note: league.note, open: () => teamsMenu(contestOf(league)) },
    submenu('Daily and custom dungeons', () => [...dailyItems(), ...customItems()]),
    {
      label: 'Fair matches, rosters and results only',
      note: 'More ways to a tournament',
      open: () => teamsMenu(contestOf(tournament)),
    },
    submenu('Creatures, and more odds', () => [
      ...creatureItems(),
      { label: `Bots: three of them try the same ${BOT_GAMES} runs of Descent`, open: compareBots },
      ...creatureFileItems(),
    ]),
    { label: 'Rules, the codex and how to play', open: rulesMenu },
  ];
  return menu({ title: MAIN_MENU, text: 'The main menu.', items });
}

function askForMatchup(species: readonly Species[], then: (matchup: Matchup) => Steps): Question {
  return typeTeams(false, species, (squads) =>
    [page('The teams', squads.map(describeSquad)), then(paired(squads))].flat(),
  );
}

function bestOrderPage(matchup: Matchup): Work {
  return findBestOrder(matchup, 'a', (advice) => page('Best order', describeBestOrder(advice, matchup, 'a')));
}

interface QuickTournament {
  readonly species: readonly Species[];
  readonly matchup?: Matchup;
  readonly seed?: string;
  readonly resultsOnly?: boolean;
  /** Where "no" to another game leads. */
  readonly done: () => Next;
}

/** A tournament that starts as soon as it has its teams. */
export function quickTournament({ matchup, seed, ...quick }: QuickTournament): Steps {
  if (!matchup)
    return askForMatchup(quick.species, (typed) => quickTournament({ ...quick, seed, matchup: typed }));
  const game = newGame(tournament, { ...matchup, seed });
  const again = ask({
    title: tournament.name,
    lasts: 'once',
    text: 'Play again? (yes for new teams, same for these, or no)',
    field: 'word',
    offer: 'no',
    answer(typed) {
      const word = wordIn(typed, ['yes', 'same', 'no']);
      return word === 'no'
        ? quick.done()
        : quickTournament({ ...quick, matchup: word === 'same' ? matchup : undefined });
    },
  });
  const losers = (): Steps => [loserPile((game.run.moment.frame as TournamentFrame).state), again];
  const after = (): Next => askYesOrNo(tournament.name, 'Show the loser pile?', losers, () => again);
  return { ...game, resultsOnly: quick.resultsOnly, after };
}
