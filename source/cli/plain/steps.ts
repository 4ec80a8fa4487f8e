// Shows the steps of flows/ as lines, and takes lines for their answers.

import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import { once } from '../../core/remembered';
import { loadSettings, session } from '../../flows/session';
import {
  afterSteps,
  ask,
  type Menu,
  type Next,
  type NumberedItem,
  numberedItems,
  type Play,
  type Question,
  type Replay,
  type Steps,
  type Trail,
  WORDS_FOR_LEAVING,
  type Work,
} from '../../flows/step';
import { parseWhole } from '../../import/values';
import type { TaskName, TaskResult } from '../../jobs/tasks';
import { findByLabel, quoted, textsOf } from '../../text/words';
import { leavesBefore, nextLine } from '../input';
import { print, withProgress } from '../output';
import { playPlainly, WAYS_OUT } from './game';

/** A step that waits for the player. The others are told at once. */
type Waiting = Menu | Question | Play | Replay;

/** A longer list is read only on request. */
const MOST_LISTED = 20;

/** Opens what a command asked for, or else the main menu, and goes on until the player quits or the input ends. */
export async function showPlainly(first: Steps | undefined): Promise<void> {
  session.notify = (text) => print([text]);
  const mainMenu = once(welcome);
  // By title: a menu that the player comes back to reads only the lines that have changed.
  const heard = new Map<string, readonly string[]>();
  let trail: Trail<Waiting> = [];
  for (let next: Next = first; next !== 'quit';) {
    if (next === 'home') trail = [];
    else trail = next === 'back' ? trail.slice(0, -1) : afterSteps(trail, await told(next ?? []));
    for (const title of heard.keys()) if (!trail.some((step) => step.title === title)) heard.delete(title);
    const step = trail.at(-1);
    if (!step) next = await mainMenu();
    else if (step.kind === 'menu') next = await (step.awaits ? wait(step, step.awaits) : choose(step, heard));
    else if (step.kind === 'question') next = await askUntilAnswered(step);
    else {
      trail = trail.slice(0, -1);
      next = await (step.kind === 'play' ? playPlainly(step) : watch(step));
    }
  }
}

async function welcome(): Promise<Menu> {
  const { mainMenu } = await import('../../flows/title');
  print([`Welcome to crawlbrawl. ${WORDS_FOR_LEAVING}`]);
  // What a script gets never depends on the settings.
  if (session.isPiped && session.mode !== 'script') loadSettings();
  return session.isPiped ? (await import('./released')).releasedMainMenu() : mainMenu();
}

/** Prints the pages and does the work among these steps, and gives the rest. */
async function told(steps: Steps): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  for (const step of [steps].flat()) {
    if (step.kind === 'page') print(textsOf(step.messages));
    else if (step.kind === 'view') waiting.push(...(await told(step.plain())));
    else if (step.kind === 'work') waiting.push(...(await told(step.done(await resultOf(step)))));
    else waiting.push(step);
  }
  return waiting;
}

async function resultOf({ task, input }: Work): Promise<TaskResult<TaskName>> {
  const { runTask } = await import('../../jobs/tasks');
  return withProgress({ plain: true }, async (progress) => runTask(task, input, progress));
}

async function watch({ recording, after }: Replay): Promise<Next> {
  await (await import('../commands/replay')).printReplay(recording, 'plain');
  return after?.();
}

async function wait({ lines = [], text }: Menu, { next, cancel }: Required<Menu>['awaits']): Promise<Next> {
  print([...lines.filter(Boolean), `${text} Type back or quit to stop.`]);
  try {
    const line = await leavesBefore(next, (typed) => WAYS_OUT.has(typed));
    return line ? WAYS_OUT.get(line) : await next;
  } catch (error) {
    apologise(error);
    return 'back';
  } finally {
    cancel();
  }
}

function apologise(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  print(error.causes.map((cause) => `Sorry: ${cause}${/[.?]$/.test(cause) ? '' : '.'}`));
}

function choose(
  { title, text, about, items: itemsNow }: Menu,
  heard: Map<string, readonly string[]>,
): Promise<Next> {
  const items = numberedItems(itemsNow());
  const lines = items.map(({ number, label, note }) => `${number}. ${label}${note ? `. ${note}` : ''}`);
  const news = items.length > MOST_LISTED ? [] : lines.filter((line) => !heard.get(title)?.includes(line));
  heard.set(title, lines);
  if (news.length > 0) print([text, ...news]);
  const question = `Type a number or a name${news.length < lines.length ? ', or help for the list' : ''}.`;
  return askUntilAnswered(
    ask({
      title,
      about,
      text: news.length > 0 ? question : `${text} ${question}`,
      // Where there is a Team B, its letter can't be short for back.
      field: items.some(({ label }) => /^(team )?[a-z]$/i.test(label)) ? 'name' : 'word',
      offer: String((items.find(({ isDefault }) => isDefault) ?? at(items, 0)).number),
      help: lines,
      answer: (answer) => itemCalled(answer, items).open(),
    }),
  );
}

/** By its number, by its label, or by how that or else any word of it begins. */
function itemCalled(answer: string, items: readonly NumberedItem[]): NumberedItem {
  const first = at(items, 0).number;
  if (!/\p{L}/u.test(answer))
    return at(items, parseWhole(answer, first, first + items.length - 1, 'the choice') - first);
  const found = findByLabel(items, answer);
  if (!found) throw new InputError(`there is no ${quoted(answer)} here; help lists the choices`);
  return found;
}

async function askUntilAnswered({
  text,
  field,
  offer,
  about,
  help = [],
  news,
  answer,
}: Question): Promise<Next> {
  const isText = field === 'name' || field === 'path';
  const blank = session.mode === 'script' && !isText ? undefined : offer;
  const question = field === 'yes-or-no' ? `${text} (yes or no)` : text;
  print(news?.() ?? []);
  for (;;) {
    print([blank === undefined ? question : `${question} Blank for ${blank.replace(/\.$/, '')}.`]);
    const line = await nextLine();
    if (line === undefined) return 'quit';
    try {
      if (line instanceof InputError) throw line;
      const typed = line.trim();
      const word = !isText ? typed.toLowerCase() : typed.length > 1 ? typed : '';
      const way = WAYS_OUT.get(word);
      if (way) return way;
      if (!['help', 'h', '?'].includes(word)) return await answer(typed || (blank ?? ''));
      print([...(about ? [about] : []), ...help, WORDS_FOR_LEAVING]);
    } catch (error) {
      apologise(error);
    }
  }
}
