import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { parseWhole } from '../../import/values';
import { quoted } from '../../text/words';
import { print } from '../output';
import { isLeaving } from './leave';
import { apologise, ask } from './prompt';

export interface Choice {
  readonly label: string;
  readonly note?: string;
}

export interface Item<Result = never> extends Choice {
  /** A result closes the menu. Without one, it asks again. */
  readonly open: () => Promise<Result | void> | Result | void;
}

/** A longer list is read only on request. */
const MOST_LISTED = 20;

function listOf(choices: readonly Choice[]): string[] {
  return choices.map(({ label, note }, index) => `${index + 1}. ${label}${note ? `. ${note}` : ''}`);
}

/** By its number, by its label, or by how that or else any word of it begins. */
function find<Each extends Choice>(choices: readonly Each[], answer: string): Each {
  if (!/\p{L}/u.test(answer)) return at(choices, parseWhole(answer, 1, choices.length, 'the choice') - 1);
  const start = answer.toLowerCase();
  const found =
    choices.find(({ label }) => label.toLowerCase() === start) ??
    choices.find(({ label }) => label.toLowerCase().startsWith(start)) ??
    choices.find(({ label }) => label.toLowerCase().includes(` ${start}`));
  if (!found) throw new InputError(`there is no ${quoted(answer)} here; help lists the choices`);
  return found;
}

/** Of the list, it reads the lines that were not `heard` before. */
export function choose<Each extends Choice>(
  title: string,
  choices: readonly Each[],
  heard: readonly string[] = [],
): Promise<Each> {
  const help = listOf(choices);
  const news = choices.length > MOST_LISTED ? [] : help.filter((line) => !heard.includes(line));
  if (news.length > 0) print([title, ...news]);
  const question = `Type a number or a name${news.length < help.length ? ', or help for the list' : ''}.`;
  // Where there is a Team B, its letter can't be short for back.
  const isText = choices.some(({ label }) => /^(team )?[a-z]$/i.test(label));
  const read = (answer: string): Each => find(choices, answer);
  return ask(news.length > 0 ? question : `${title} ${question}`, read, { offer: '1', help, isText });
}

/** Asks again after each item. `back` leaves it. */
export async function menu<Result = never>(
  title: string,
  itemsNow: () => readonly (Item<NoInfer<Result>> | false | undefined)[],
): Promise<Result> {
  for (let heard: string[] = []; ;) {
    const items = itemsNow().filter((item) => typeof item === 'object');
    const item = await choose(title, items, heard);
    heard = listOf(items);
    const result = await attempt(item.open);
    if (result !== undefined) return result;
  }
}

/** Undefined after `back`, or after a mistake in what the player handed over. */
export async function attempt<Result>(work: Item<Result>['open']): Promise<Result | undefined> {
  try {
    return (await work()) ?? undefined;
  } catch (error) {
    if (error instanceof InputError) apologise(error);
    else if (!isLeaving(error, 'back')) throw error;
    return undefined;
  }
}
