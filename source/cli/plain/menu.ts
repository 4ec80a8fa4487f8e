import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { parseWhole } from '../../text/input/values';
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

/** By its number, or by how its label, or else any word of it, begins. */
function find<Each extends Choice>(choices: readonly Each[], answer: string): Each {
  if (!/\p{L}/u.test(answer)) return at(choices, parseWhole(answer, 1, choices.length, 'the choice') - 1);
  const start = answer.toLowerCase();
  const found =
    choices.find(({ label }) => label.toLowerCase().startsWith(start)) ??
    choices.find(({ label }) => label.toLowerCase().includes(` ${start}`));
  if (!found) throw new InputError(`there is no ${quoted(answer)} here; help lists the choices`);
  return found;
}

export function choose<Each extends Choice>(
  title: string,
  choices: readonly Each[],
  isHeard = false,
): Promise<Each> {
  const help = listOf(choices);
  const isListed = !isHeard && choices.length <= MOST_LISTED;
  if (isListed) print([title, ...help]);
  const question = isListed
    ? 'Type a number or a name.'
    : `${title} Type a number or a name, or help for the list.`;
  return ask(question, (answer) => find(choices, answer), { offer: '1', help });
}

/** Asks again after each item, and reads its list again only if that has changed. `back` leaves it. */
export async function menu<Result = never>(
  title: string,
  itemsNow: () => readonly (Item<NoInfer<Result>> | false | undefined)[],
): Promise<Result> {
  for (let heard = ''; ;) {
    const items = itemsNow().filter((item) => typeof item === 'object');
    const list = listOf(items).join();
    const item = await choose(title, items, list === heard);
    heard = list;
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
