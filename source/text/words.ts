import { at } from '../core/lists';

type Tone = 'good' | 'bad' | 'gold' | 'quiet' | 'strong' | 'a' | 'b';

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
  /** How it reads together with others that differ only in one name: that list goes between the two parts. */
  readonly plural?: readonly [before: string, name: string, after: string];
}

const QUOTED_LENGTH = 40;

export function say(text: string, tone?: Tone): Message {
  return { text, tone };
}

/** `toLocaleString` would first load the locale's data, which slows every start. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : noun.endsWith('ch') ? 'es' : 's'}`;
}

export function listed(items: readonly string[], conjunction: string = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** A list that may be too long for a sentence: its first few, and a count of the rest. */
export function listedBriefly(items: readonly string[], most: number = 4): string {
  return listed(
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items,
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function possessive(name: string): string {
  return name.endsWith('s') ? `${name}'` : `${name}'s`;
}

/** Never rounds a doubt away: only a certainty is 0% or 100%. */
export function percent(chance: number, decimals: number = 0): string {
  const step = 10 ** -decimals;
  const value = chance * 100;
  if (chance > 0 && value < step / 2) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 - 1e-12 && value >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${value.toFixed(decimals)}%`;
}

/** The user's own words in an error message, kept short. */
export function quoted(text: string): string {
  const short = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}...` : text;
  return `"${short.replaceAll('\t', '<a tab>')}"`;
}

/** At most so many characters, the last of which then shows the cut. */
export function shortened(text: string, most: number): string {
  const signs = [...text];
  return signs.length > most ? `${signs.slice(0, most - 1).join('')}…` : text;
}

export function localDate(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 16).replace('T', ' ');
}

/** A heading over indented lines, or nothing if there are none. */
export function section(title: string, lines: readonly string[]): Message[] {
  return lines.length === 0
    ? []
    : [{ text: title, tone: 'strong' }, ...lines.map((line) => ({ text: `  ${line}` }))];
}

/** Rows as lines, with the first column to the left and the others to the right. */
export function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = at(rows, 0).map((_, column) => Math.max(...rows.map((cells) => at(cells, column).length)));
  return rows.map((cells) =>
    cells.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](at(widths, column))).join('  '),
  );
}

export function textsOf(messages: readonly Message[]): string[] {
  return messages.map(({ text }) => text);
}

/** The item whose label is this name, or else begins with it, or else has a word that does. */
export function findByLabel<Item extends { readonly label: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const start = name.toLowerCase();
  return (
    items.find(({ label }) => label.toLowerCase() === start) ??
    items.find(({ label }) => label.toLowerCase().startsWith(start)) ??
    items.find(({ label }) => label.toLowerCase().includes(` ${start}`))
  );
}
