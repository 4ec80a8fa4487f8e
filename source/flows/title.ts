import { DRAFT_TERMS } from '../content/bestiary/index';
import { draft } from '../games/draft/game';
import type { DungeonGame } from '../games/dungeon/game';
import { DUNGEONS } from '../games/index';
import { league } from '../games/league/game';
import { tournament } from '../games/tournament/game';
import { files } from '../host/index';
import { gameName } from '../storage/fame';
import { hasStoredGames, newestUnfinished } from '../storage/history';
import { DUEL_RULES, TOURNAMENT_RULES } from '../text/arena/narrator';
import { draftRules } from '../text/draft/table';
import { LEAGUE_RULES } from '../text/league/table';
import { localDate } from '../text/words';
import { codexView } from './codex';
import { draftMenu } from './draft';
import { dungeonMenu, LADDER_RULE } from './dungeons';
import { historyView, openStored } from './history';
import { oddsMenu } from './odds';
import { onScreen, session } from './session';
import { settingsMenu } from './settings';
import {
  type Menu,
  menu,
  type MenuItem,
  type MenuItems,
  page,
  type PictureName,
  WORDS_FOR_LEAVING,
} from './step';
import { contestOf, teamsMenu } from './teams';

export const MAIN_MENU = 'crawlbrawl';

/** Continue comes last, so that it moves no number. */
export function mainMenu(): Menu {
  return {
    kind: 'menu',
    title: MAIN_MENU,
    about:
      'Dungeons to clear, and an arena with a tournament, a draft and a league. Start with Dungeon. Every move is saved as you make it, so you can leave at any time.',
    picture: 'title',
    text: 'The main menu.',
    get motto() {
      return `Five heroes below, five creatures above. ${hasStoredGames() ? 'Every move is saved.' : 'New here? Dungeon, then Expedition.'}`;
    },
    items: () => [
      {
        label: 'Dungeon',
        note: session.isPiped
          ? 'Start here: lead a party past monsters and traps'
          : 'Start here: its Expedition teaches as you play',
        open: dungeonMenu,
      },
      { label: tournament.name, note: tournament.note, open: () => teamsMenu(contestOf(tournament)) },
      { label: draft.name, note: draft.note, open: draftMenu },
      { label: league.name, note: league.note, open: () => teamsMenu(contestOf(league)) },
      { label: 'Odds', note: 'Who beats whom, exactly', open: oddsMenu },
      { label: 'History', note: 'Past games, replays and the hall of fame', open: () => historyView() },
      { label: 'Rules', note: 'How to play, and the codex', open: rulesMenu },
      { label: 'Settings', note: 'Motion, pictures, keys and tips', open: settingsMenu },
      runFileItem(),
      continueItem(),
    ],
  };
}

/** A terminal opens a run file by a command. */
function runFileItem(): MenuItem | false {
  const { dialogs } = files;
  return (
    dialogs.kind === 'dialogs' && {
      label: 'Open a run',
      note: 'A run file, from a terminal or a friend',
      open: async () => (await import('./page')).openRunFile(dialogs),
    }
  );
}

export function continueItem(): MenuItem | undefined {
  const game = newestUnfinished();
  return (
    game && {
      label: 'Continue',
      note: `${gameName(game)}, ${localDate(game.at)}, seed ${game.seed}`,
      isDefault: true,
      open: () => openStored(game),
    }
  );
}

export function rulesMenu(): Menu {
  const item = (label: string, picture: PictureName, ...paragraphs: string[]): MenuItem => ({
    label,
    open: () => page(label, paragraphs.flatMap((text) => ['', text]).slice(1), picture),
  });
  return menu({
    title: 'Rules',
    about: 'In a game, the help has its rules too.',
    picture: 'camp',
    text: 'The rules of each game, and all that waits below.',
    items: () => [
      item('How to play', 'camp', ...howToPlay()),
      item('Tournament', 'arena', TOURNAMENT_RULES, DUEL_RULES),
      item('Draft', 'draft', draftRules(DRAFT_TERMS)),
      item('League', 'arena', LEAGUE_RULES),
      // The newest first, which keeps the numbers that a script may be typing.
      ...DUNGEONS.toReversed().flatMap(referenceItems),
    ],
  });
}

function howToPlay(): string[] {
  return [
    ...(onScreen()
      ? ['The bottom line of every screen shows its keys, and the mouse works too.']
      : [
          'Choose by number, or by the first letters of a name. A blank line takes the choice that the question names.',
          WORDS_FOR_LEAVING,
        ]),
    'Every move is saved as you make it. A game that you left is in the main menu, as Continue.',
    'Expedition is the main game, and its first floor teaches. Classic is hard to lose, and Descent lies between them.',
    'In a dungeon, "explain" tells its rules and all its numbers.',
  ];
}

/** The codex of a campaign, and its ladder if it has one. */
function referenceItems({ name, ladder, content }: DungeonGame): MenuItems {
  const steps = ladder?.map((rule, index) => `${index + 1}. ${rule}`);
  return [
    content && {
      label: `Codex of ${name}: monsters, relics and skills`,
      open: () => codexView(name, content),
    },
    steps && {
      label: `Ladder of ${name}: its difficulties`,
      open: () => page(`${name} · Ladder`, [LADDER_RULE, ...steps], 'dungeon'),
    },
  ];
}
