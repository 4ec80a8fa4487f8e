export interface Command {
  readonly keys: readonly string[];
  /** Its keys and its name in the key bar. */
  readonly shown: string;
  readonly label: string;
  /** For the help screen and the manual. */
  readonly help: string;
}

function command(keys: string, shown: string, label: string, help: string): Command {
  return { keys: keys.split(' ').map((key) => (key === 'space' ? ' ' : key)), shown, label, help };
}

/** Every key of the application. Input, the key bar, the help screen and docs/keys.md all follow this table. */
export const COMMANDS = {
  choose: command('up down k j', '↑↓', 'choose', 'Move through a list (also j and k)'),
  select: command('return', 'Enter', 'select', 'Take the marked item, or accept what was typed'),
  digit: command('1 2 3 4 5 6 7 8 9', 'Digit', 'at once', 'Take an item of a list by its number'),
  page: command(
    'left right pageup pagedown',
    '←→',
    'page',
    'Turn the page of a long list or table (also PgUp and PgDn)',
  ),
  move: command('up down left right w a s d h j k l', '←↑↓→', 'move', 'Take one step (also wasd and hjkl)'),
  explore: command('o', 'o', 'explore', 'Walk to the nearest thing left to do'),
  go: command('g', 'g', 'go to', 'Choose a known place to walk to'),
  skill: command(
    'left right h l',
    '←→',
    'skill',
    'Switch between Attack, the skills and Brace (also h and l)',
  ),
  auto: command('tab', 'Tab', 'auto', 'Fight on with plain choices, until a member is near death'),
  flee: command('f', 'f', 'flee', 'Try to run'),
  undo: command('u', 'u', 'undo', 'Take back a choice of this turn that rolled no dice'),
  explain: command('x', 'x', 'explain', 'Explain all that is on screen, with its numbers'),
  party: command('p', 'p', 'party', "Show every member's status"),
  messages: command('m', 'm', 'messages', 'Show all messages'),
  adjust: command('up down', '↑↓', 'adjust', 'One more, or one fewer'),
  suggest: command('tab', 'Tab', 'suggest', 'Suggest a name'),
  random: command('r', 'r', 'random', 'Fill the rest of this team at random'),
  fair: command('f', 'f', 'fair match', 'Make two random teams that are evenly matched'),
  creatures: command('c', 'c', 'creatures', 'Show the creatures with their art and numbers'),
  load: command('l', 'l', 'load', 'Load an example, a roster or your own creatures'),
  pause: command('space', 'Space', 'pause', 'Pause, or play on'),
  speed: command('+ = - _', '+/-', 'speed', 'Play faster or slower'),
  step: command('left right', '←→', 'step', 'One step back or forward in a replay'),
  jump: command('home end', 'Home/End', 'jump', "Jump to a replay's start or end"),
  scroll: command(
    'up down k j pageup pagedown home',
    '↑↓',
    'scroll',
    'Scroll (also j, k, PgUp, PgDn and Home)',
  ),
  follow: command('end', 'End', 'follow', 'Scroll to the end, and stay there'),
  skip: command('s', 's', 'result', 'Skip to the result'),
  replay: command('r', 'r', 'replay', 'Watch the marked game'),
  again: command('a', 'a', 'again', 'Play the marked game again, with the same seed'),
  remove: command('d delete', 'd', 'delete', 'Delete the marked game, after a question'),
  fame: command('f', 'f', 'fame', 'Show the hall of fame'),
  confirm: command('y', 'y', 'yes', 'Say yes to a question'),
  refuse: command('n', 'n', 'no', 'Say no to a question'),
  back: command('escape', 'Esc', 'back', 'Go back, or cancel long work'),
  help: command('?', '?', 'help', 'Show the keys of this screen'),
  quit: command('q', 'q', 'quit', 'Leave; a game is already saved (Ctrl+C leaves from anywhere)'),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export type Handler = (key: string) => void;

/** What each command does on one screen, in the order of the key bar. A command that is off now is false. */
export type Bindings = Partial<Record<CommandName, Handler | false>>;

export function activeCommands(bindings: Bindings): CommandName[] {
  return (Object.keys(bindings) as CommandName[]).filter((name) => bindings[name]);
}

export function signOf(key: string): 1 | -1 {
  return ['left', 'a', 'h', 'up', 'w', 'k', 'pageup', 'home', '-', '_'].includes(key) ? -1 : 1;
}
