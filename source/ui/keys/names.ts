// prettier-ignore
const NAMES: Readonly<Record<string, string>> = {
  left: '←', up: '↑', down: '↓', right: '→', return: 'Enter', escape: 'Esc', pageup: 'PgUp', pagedown: 'PgDn',
};

/** A key as the screen and the manual write it. */
export function keyName(key: string): string {
  return NAMES[key] ?? (key.length === 1 ? key : key.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()));
}

/** One key for each meaning of a command, and what goes between them: "←↑↓→", but "Home/End". */
export function separatorOf(keys: readonly string[]): string {
  const names = keys.map(keyName);
  const areArrows = names.every((name) => '←↑↓→'.includes(name));
  return areArrows || (keys.length > 2 && names.every((name) => name.length === 1)) ? '' : '/';
}
