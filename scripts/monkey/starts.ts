import { recording } from '../../__tests__/support/recordings';
import { PHASE_OF, wholeGame } from '../../__tests__/support/whole-games';
import { placesOf } from '../../source/campaign/map/places';
import type { Dice } from '../../source/core/dice';
import { numbered } from '../../source/dungeon/actions';
import { confirmationOf } from '../../source/text/campaign/confirmations';

/** Where a sitting begins. Chance alone would rarely get past a game's first minutes. */
export interface Start {
  readonly name: string;
  readonly args?: string;
  /** The items to click first. */
  readonly opens?: readonly string[];
  /** What to type after that, and the words that this leads to. */
  readonly types?: readonly [keys: string, words: string];
  /** The run files that are already in the data folder. */
  readonly stored?: (dice: Dice) => readonly string[];
}

// prettier-ignore
const COMMANDS = [
  'dungeon', 'dungeon --rules descent', 'dungeon --rules expedition --edition 2',
  'dungeon --rules expedition --edition 3', 'tournament', 'tournament --creatures odd.csv',
  'tournament menagerie.csv --creatures creatures.csv', 'league league.csv',
  'league league.csv --playoff 4', 'league grudge-match.csv --playoff 2 --budget 30',
  'draft --player-b human', 'draft --player-b hard',
];
// prettier-ignore
const MENUS = [
  ['Dungeon'], ['Dungeon', 'Daily'], ['Dungeon', 'Custom'], ['Dungeon', 'Custom', 'Custom Classic'], ['Draft'],
  ['Rules'], ['Rules', 'Codex'], ['Odds'], ['Odds', 'Duel'], ['Odds', 'Creatures'], ['Odds', 'Bots'], ['Odds', 'Load your'],
  ['Settings'], ['Settings', 'Keys'], ['Tournament'], ['Tournament', 'Fair match'], ['Tournament', 'Roster file'],
  ['Tournament', 'Grudge match', 'Save as'], ['Tournament', 'Grudge match', 'Edit teams'],
  ['League'], ['League', 'Type them in'], ['League', 'Six clubs'],
];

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

export async function allStarts(): Promise<Start[]> {
  const games = await storedGames();
  const history = () => [...games.map(({ stored }) => stored), 'Dear diary\n'];
  return [
    { name: 'the title menu' },
    { name: 'history', args: 'history', stored: history },
    {
      name: 'a review',
      opens: ['History'],
      types: ['v', 'accuracy'],
      stored: () => [recording('descent-lost').file],
    },
    { name: 'history, a bad file', opens: ['History'], types: ['x', "Files that can't"], stored: history },
    {
      name: 'a file with warnings',
      opens: ['Odds', 'Load your'],
      types: ['odd.csv\r', 'line 2'],
    },
    ...COMMANDS.map((args) => ({ name: args, args })),
    ...MENUS.map((opens) => ({ name: opens.join(', '), opens })),
    ...games.flatMap(({ id, stored, saves }) => {
      const lines = stored.trimEnd().split('\n');
      const last = lines.length - 3;
      const resumed = (name: string, moves: (dice: Dice) => number): Start => ({
        name: `${id}, ${name}`,
        opens: ['Continue'],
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
