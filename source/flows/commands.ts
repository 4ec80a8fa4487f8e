import type { Direction } from '../dungeon/level';
import { host } from '../host/index';

export type Sign = 1 | -1;

/**
 * Kinds of screen. Two commands can have the same key only if they are never on the same kind. So a released
 * command must not gain a kind: keys that players have stored would then clash.
 */
type Place = 'map' | 'fight' | 'teams' | 'watch' | 'history' | 'duels' | 'question';

/** One thing that a command can do. Its handler gets the `value`, whichever key was pressed. */
export interface Meaning<Value> {
  /** Empty if the command has no other meaning. */
  readonly name: string;
  readonly value: Value;
  readonly keys: readonly string[];
}

interface Command<Value> {
  readonly places: readonly Place[];
  /** Its name in the key bar. */
  readonly label: string;
  /** For the help screen and the manual. */
  readonly help: string;
  readonly meanings: readonly Meaning<Value>[];
}

const EVERYWHERE: Place[] = ['map', 'fight', 'teams', 'watch', 'history', 'duels', 'question'];
const LISTS: Place[] = ['fight', 'teams', 'history'];
const DUNGEON: Place[] = ['map', 'fight', 'watch'];

function meaning<const Value>(name: string, keys: string, value: Value): Meaning<Value> {
  return { name, value, keys: keys.split(' ') };
}

function command<Value>(
  places: Place[],
  label: string,
  help: string,
  meanings: Meaning<Value>[],
): Command<Value> {
  return { places, label, help, meanings };
}

function simple(places: Place[], keys: string, label: string, help: string): Command<void> {
  return command(places, label, help, [meaning('', keys, undefined)]);
}

function backAndForth(back: string, forth: string, names = ['previous', 'next']): Meaning<Sign>[] {
  return [meaning(names[0] ?? '', back, -1), meaning(names[1] ?? '', forth, 1)];
}

function moreOrLess(more: string, less: string): Meaning<Sign>[] {
  return [meaning('more', more, 1), meaning('less', less, -1)];
}

function numbered(keys: string): Meaning<number>[] {
  return [...keys].map((key, index) => meaning(`${index + 1}`, key, index));
}

/** Every key of the application. Input, the key bar, the help screen and docs/keys.md all follow this table. */
export const COMMANDS = {
  move: command<Direction>(['map', 'duels'], 'move', 'Take one step', [
    meaning('left', 'left a h 4', 'left'),
    meaning('up', 'up w k 8', 'up'),
    meaning('down', 'down s j 2', 'down'),
    meaning('right', 'right d l 6', 'right'),
  ]),
  explore: simple(['map'], 'o', 'explore', 'Walk to the nearest thing left to do'),
  go: simple(['map'], 'g', 'go to', 'Choose a known place to walk to'),
  skill: command(
    ['fight'],
    'skill',
    'Switch between Attack, the skills and Brace',
    backAndForth('left h', 'right l'),
  ),
  skillKey: command(['fight'], 'pick skill', 'Pick a skill by the key that it shows', numbered('asdcvb')),
  auto: simple(['fight'], 'tab', 'auto', 'Fight on with plain choices, until a member is near death'),
  flee: simple(['fight'], 'f', 'flee', 'Try to flee'),
  undo: simple(['fight'], 'u', 'undo', 'Take back a choice of this round that rolled no dice'),
  hint: simple(
    ['map', 'fight'],
    '!',
    'hint',
    "The coach's idea; again for the moves. The run is then not ranked",
  ),
  explain: simple(DUNGEON, 'x', 'explain', 'Explain all that is on screen, with its numbers'),
  party: simple(DUNGEON, 'p', 'party', "Show every member's status"),
  messages: simple(DUNGEON, 'm', 'messages', 'Show all messages'),
  choose: command(LISTS, 'choose', 'Move through a list', backAndForth('up k', 'down j')),
  select: simple(EVERYWHERE, 'return', 'select', 'Take the marked item, or accept what was typed'),
  digit: command(LISTS, 'pick', 'Take an item of a list by its number', numbered('1234567890')),
  page: command(
    LISTS,
    'page',
    'Turn the page of a long list or table',
    backAndForth('left pageup', 'right pagedown'),
  ),
  adjust: command(['teams'], 'adjust', 'One more, or one fewer', moreOrLess('up', 'down')),
  suggest: simple([], 'tab', 'suggest', 'Suggest a name'),
  complete: simple([], 'tab', 'complete', 'Complete the name of a file'),
  random: simple(['teams'], 'r', 'random', 'Fill the rest of this team at random'),
  creatures: simple(['teams'], 'c', 'creatures', 'Show the creatures with their art and numbers'),
  rename: simple(['teams'], 'n', 'rename', 'Rename the marked fighter or team'),
  shift: command(
    ['teams'],
    'reorder',
    'Move the marked fighter up or down its lineup',
    backAndForth('u', 'd', ['up', 'down']),
  ),
  add: simple(['teams'], 'a', 'add', 'Add a fighter to the marked team'),
  drop: simple(['teams'], 'x delete', 'remove', 'Take the marked fighter out'),
  rank: simple(['duels'], 'r', 'rank', 'Rank the duel table by mean chance, or undo that'),
  bestiary: simple(['duels'], 'b', 'bestiary', 'Show or hide the rest of the bestiary'),
  mine: simple(['duels'], 'o', 'own only', 'Show only the rows of your own creatures, or all again'),
  export: simple(['duels', 'watch'], 'e', 'export', 'Save the table as CSV'),
  watchNext: simple(['watch'], 'w', 'watch', "Watch a league's next match"),
  bracket: simple(['watch'], 'b', 'bracket', "Switch between a league's table and its playoffs"),
  pause: simple(['watch'], 'space', 'pause', 'Pause, or play on'),
  speed: command(['watch'], 'speed', 'Play faster or slower', moreOrLess('+ =', '- _')),
  step: command(['watch'], 'step', 'One step back or forward in a replay', backAndForth('left', 'right')),
  jump: command(
    ['watch'],
    'jump',
    'Jump to the start or the end',
    backAndForth('home', 'end', ['to the start', 'to the end']),
  ),
  scroll: command(['watch'], 'scroll', 'Scroll by a line', backAndForth('up k', 'down j', ['up', 'down'])),
  leaf: command(['watch'], 'leaf', 'Scroll by a page', backAndForth('pageup', 'pagedown', ['up', 'down'])),
  top: simple(['watch'], 'home', 'top', 'Scroll to the top'),
  follow: simple(['watch'], 'end', 'follow', 'Scroll to the end, and stay there'),
  skip: simple(['watch'], 's', 'result', 'Skip to the result'),
  playOn: simple(['watch'], 'o', 'play on', "Play on from this move of a dungeon's replay, as a new run"),
  answer: simple(['history'], 's', 'show the answer', "Show or hide a review's better line"),

  replay: simple(['history', 'watch'], 'r', 'replay', 'Watch the marked game'),
  review: simple(['history'], 'v', 'review', 'Review the marked game'),
  share: simple(['history', 'watch'], 'c', 'share', "Show a game's card, and copy it"),
  again: simple(['history'], 'a', 'again', 'Play the marked game again, with the same seed'),
  remove: simple(['history'], 'd delete', 'delete', 'Delete the marked game, after a question'),
  fame: simple(['history'], 'f', 'fame', 'Show the hall of fame'),
  chapter: simple(
    ['history'],
    'tab',
    'next chapter',
    "Open the codex's next chapter, or History's next kind of game",
  ),
  result: simple(
    ['history'],
    'w',
    'result',
    'Show only the won, the lost or the unfinished games, or all again',
  ),
  bots: simple(['history'], 'b', 'bots', "Show or hide bots' games"),
  path: simple(
    ['history'],
    'p',
    host.isPage ? 'download' : 'path',
    host.isPage ? "Download the marked game's run file" : "Show the path of the marked game's file",
  ),
  // While a question is up, the keys of the map or the fight under it are off.
  confirm: simple(['question'], 'y', 'yes', 'Say yes to a question'),
  refuse: simple(['question'], 'n', 'no', 'Say no to a question'),
  back: simple(EVERYWHERE, 'escape', 'back', 'Go back, or cancel long work'),
  help: simple(EVERYWHERE, '?', 'help', 'Show the keys of this screen'),
  quit: simple(EVERYWHERE, 'q', 'quit', 'Leave; a game is already saved (Ctrl+C leaves from anywhere)'),
};

export type CommandName = keyof typeof COMMANDS;

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export type Handler<Value = void> = (value: Value) => void;

/** What each command does on one screen, in the order of the key bar. A command that is off now is false. */
export type Bindings = {
  [Name in CommandName]?: Handler<(typeof COMMANDS)[Name]['meanings'][number]['value']> | false;
} & {
  /** The mouse wheel, which must never play a move. */
  wheel?: Handler<Sign> | false;
};
