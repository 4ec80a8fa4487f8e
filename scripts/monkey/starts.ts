import { recording } from '../../__tests__/support/recordings';
import { KEY } from '../../__tests__/support/session';
import { PHASE_OF, wholeGame } from '../../__tests__/support/whole-games';
import { placesOf } from '../../source/campaign/map/places';
import type { Dice } from '../../source/core/dice';
import { numbered } from '../../source/dungeon/actions';
import { confirmationOf } from '../../source/text/campaign/confirmations';

/** An item to click, or keys to press and the one of `SCREENS` that they must lead to. */
export type Move = string | readonly [keys: string, screen: string];

/** Where a sitting begins. Chance alone would rarely get past a game's first minutes. */
export interface Start {
  readonly name: string;
  readonly args?: string;
  /** The moves to make before the random ones. */
  readonly way?: readonly Move[];
  /** The run files that are already in the data folder. */
  readonly stored?: (dice: Dice) => readonly string[];
}

const { enter, escape, tab } = KEY;

// prettier-ignore
const COMMANDS: Readonly<Record<string, readonly Move[]>> = {
  'dungeon': [['?', 'help']],
  'dungeon --size 5x5 --seed 1': [[`o${tab}`.repeat(80), 'victory'], 'Share', ['', 'share']],
  'dungeon --rules descent': [['x', 'explained']],
  'dungeon --rules expedition --edition 2': [],
  'dungeon --rules expedition --edition 3': [[enter, 'route']],
  'tournament': [[enter, 'fighter type'], ['c', 'creatures'], [escape, 'fighter type'], [enter, 'fighter name']],
  'tournament --creatures odd.csv': [],
  'tournament menagerie.csv --creatures creatures.csv': [['m', 'rounds'], [escape, 'tournament'], ['s', 'tournament result'], 'Loser pile'],
  'league league.csv': [['', 'league table'], ['w', 'league match'], ['s', 'league match result']],
  'league league.csv --playoff 4': [['', 'league table'], ['s', 'league table'], ['b', 'league playoffs'], ['w', 'league playoff match']],
  'league grudge-match.csv --playoff 2 --budget 30': [],
  'draft --player-b human --seed 1': [['m', 'series so far'], [escape, 'market'], [`1${enter}`.repeat(4), 'look away']],
  'draft --player-b hard': [],
};

// prettier-ignore
const MENUS: readonly (readonly Move[])[] = [
  ['Dungeon'], ['Dungeon', 'Daily'], ['Dungeon', 'Trials'], ['Dungeon', 'Challenge', [`x${enter}`, 'code prompt']],
  ['Dungeon', 'Custom', 'Custom Classic', [enter, 'size prompt']],
  ['Dungeon', 'Mods', 'Turncoats', 'Try a fight'],
  ['Draft', 'Rookie'], ['Draft', 'Host a', [enter, 'draft host']], ['Draft', 'Join a'],
  ['Draft', 'Load your', [`odd.csv${enter}`, 'file warnings'], [escape, 'draft menu'], 'Rookie', [enter, 'pricing']],
  ['Rules'], ['Rules', 'Codex'], ['Odds', 'Duel', ['', 'duel table']], ['Odds', 'Creatures'], ['Odds', 'Bots'],
  ['Odds', 'Load your', [`bad.csv${enter}`, 'error']],
  ['Settings'], ['Settings', 'Keys', [enter, 'new key']],
  ['Tournament', 'Fair match', [`20${enter}`, 'fair match']], ['Tournament', 'Roster file'],
  ['Tournament', 'Grudge match', 'Save as', [enter, 'replace question'], ['y', 'saved']],
  ['Tournament', 'Grudge match', 'Edit teams', ['n', 'renaming']],
  ['Tournament', 'Grudge match', 'Edit teams', [`${KEY.down}x`, 'editor'], [escape, 'tournament review'], [escape, 'leaving the teams']],
  ['League', 'Type them in', [enter, 'team size'], [enter, 'team name']], ['League', 'Six clubs', 'Entry rules'],
];

/** With all the stored games in the data folder. */
const IN_HISTORY: readonly (readonly Move[])[] = [
  ['History', ['d', 'deleting']],
  ['History', ['f', 'hall of fame']],
  ['History', ['x', 'unreadable files']],
  ['Dungeon', 'Expedition', ['', 'ladder']],
];

/** How to go on from a stored game that was resumed, by the start's name. */
// prettier-ignore
const ONWARDS: Readonly<Record<string, readonly Move[]>> = {
  'descent-won, fog': [['p', 'party'], [escape, 'descent map'], ['m', 'messages']],
  'expedition, Face the boss already?': [['g7', 'boss question']],
  'expedition, Leave this floor for good?': [['g1', 'stairs question']],
  'descent-won, combat': [['!', 'hint']],
  'descent-lost, before its last move': [[enter, 'defeat']],
  'descent-won, undo': [['f', 'flight question']],
  'draft, keep b': [['s', 'draft match result'], 'On to the score'],
  'draft, before its last move': [['', 'draft match'], ['s', 'draft match result'], 'On to the score', ['', 'draft end']],
  'league, midway': [['', 'league table'], [enter, 'league team']],
};

/** For each question before a step that can't be taken back, the last move at which that step is to be had. */
function questionsIn(moments): Record<string, number> {
  return Object.fromEntries(
    moments.flatMap(({ frame: { state } }, moves) =>
      (state.phase === 'explore' ? numbered('go', placesOf(state)) : [])
        .flatMap((action) => confirmationOf(state, action) ?? [])
        .map(({ title }) => [title, moves]),
    ),
  );
}

async function storedGames(): Promise<{ id: string; stored: string; saves: Record<string, number> }[]> {
  const games = ['classic-won', 'descent-won', 'descent-lost', 'tournament-custom'].map((id) => {
    const { file, saves } = recording(id);
    return { id, stored: file, saves };
  });
  for (const id of Object.keys(PHASE_OF)) {
    const { stored, saves, moments } = await wholeGame(id);
    games.push({ id, stored, saves: { ...saves, ...(id === 'expedition' && questionsIn(moments)) } });
  }
  return games;
}

function byWay(way: readonly Move[]): Start {
  return { name: way.map((move) => (typeof move === 'string' ? move : move[1])).join(', '), way };
}

export async function allStarts(): Promise<Start[]> {
  const games = await storedGames();
  const history = () => [...games.map(({ stored }) => stored), 'Dear diary\n'];
  return [
    { name: 'the title menu' },
    { name: 'history', args: 'history', stored: history },
    {
      ...byWay(['History', ['v', 'review'], [enter, 'descent fight'], [tab, 'second try']]),
      stored: () => [recording('descent-lost').file],
    },
    ...IN_HISTORY.map((way) => ({ ...byWay(way), stored: history })),
    ...Object.entries(COMMANDS).map(([args, way]) => ({ name: args, args, way })),
    ...MENUS.map(byWay),
    ...games.flatMap(({ id, stored, saves }) => {
      const lines = stored.trimEnd().split('\n');
      const last = lines.length - 3;
      const resumed = (name: string, moves: (dice: Dice) => number): Start => ({
        name: `${id}, ${name}`,
        way: ['Continue', ...(ONWARDS[`${id}, ${name}`] ?? [])],
        stored: (dice) => [`${lines.slice(0, 2 + moves(dice)).join('\n')}\n`],
      });
      return [
        { name: `${id}, replayed`, args: 'replay', stored: () => [stored] },
        ...Object.entries(saves).map(([phase, moves]) => resumed(phase, () => moves)),
        resumed('anywhere', (dice) => dice.between(0, last)),
        resumed('before its last move', () => last),
      ];
    }),
  ];
}
