import { at } from '../../../core/lists';
import { type CommandName, COMMANDS } from '../../../flows/commands';
import { type ActiveCommand, keyName, separatorOf } from '../../../flows/keymap';
import type { Message } from '../../../text/words';
import { fit, type Line, lineWidth, span, type Span, widest } from '../../graphics/line';

/** What a screen calls a command, where the usual name does not fit. An empty one is shown by the screen itself. */
export type Labels = Partial<Record<CommandName, string>>;

/** Only the help screen lists these. */
const UNLISTED: readonly CommandName[] = ['skillKey', 'leaf', 'top'];
/** When the bar is too long, these go first. The way back and the help always stay. */
// prettier-ignore
const EXPENDABLE: readonly CommandName[] = [
  'digit', 'quit', 'messages', 'party', 'follow', 'choose', 'scroll', 'page', 'speed', 'explain', 'again', 'jump',
];

/** The first key of each meaning. A click on one does what the key does. */
function keySpans({ name, choices }: ActiveCommand): Span[] {
  if (name === 'digit') return [span('1-9', 'accent')];
  const separator = separatorOf(choices.map(({ keys }) => at(keys, 0)));
  return choices.map(({ keys, run }, index) => ({
    ...span(`${index > 0 ? separator : ''}${keyName(at(keys, 0))}`, 'accent'),
    onClick: run,
  }));
}

function barEntry(offer: ActiveCommand, label: string = COMMANDS[offer.name].label): Line {
  const { name, choices } = offer;
  // A click on the label of a pair of keys goes forward.
  const onClick =
    choices.length <= 2 ? choices.at(name === 'speed' || name === 'adjust' ? 0 : -1)?.run : undefined;
  return ['  ', ...keySpans(offer), { text: ` ${label}`, onClick }];
}

/** The keys that fit. If any is left out, the help, which lists them all, is called "more". */
export function keyBar(offers: readonly ActiveCommand[], labels: Labels, width: number): Line {
  const listed = offers.filter(({ name }) => !UNLISTED.includes(name) && labels[name] !== '');
  const entries = new Map(listed.map((offer) => [offer.name, barEntry(offer, labels[offer.name])]));
  let excess = lineWidth([...entries.values()].flat()) - 1 - width;
  const dropped: CommandName[] = [];
  const widthOf = (name: CommandName): number => lineWidth(entries.get(name) ?? []);
  const others = [...entries.keys()].filter((name) => ![...EXPENDABLE, 'back', 'help'].includes(name));
  for (const name of [...EXPENDABLE, ...others.reverse()]) {
    if (excess <= 0) break;
    excess -= widthOf(name);
    dropped.unshift(name);
  }
  // A long one may have made room for a short one that went before it.
  for (const name of dropped) {
    if (excess + widthOf(name) <= 0) excess += widthOf(name);
    else entries.delete(name);
  }
  const help = offers.find(({ name }) => name === 'help');
  if (help && entries.size < listed.length) entries.set('help', barEntry(help, 'more'));
  return [' ', ...[...entries.values()].flat().slice(1)];
}

/** A command's keys and what it does, for the help screen and the manual. */
export function helpRow(offer: ActiveCommand): { readonly keys: string; readonly help: string } {
  const others: string[] = [];
  for (let rank = 1; offer.choices.some(({ keys }) => rank < keys.length); rank++) {
    const keys = offer.choices.flatMap((choice) => choice.keys[rank] ?? []);
    others.push(keys.map(keyName).join(separatorOf(keys)));
  }
  return {
    keys: keySpans(offer)
      .map(({ text }) => text)
      .join(''),
    help: `${COMMANDS[offer.name].help}${others.length > 0 ? ` (also ${others.join(', ')})` : ''}`,
  };
}

export function helpFor(about: string, offers: readonly ActiveCommand[]): Message[] {
  const rows = offers.map(helpRow);
  const width = Math.max(8, widest(rows.map(({ keys }) => keys))) + 2;
  const lines = rows.map(({ keys, help }) => ({ text: `  ${fit(keys, width)}${help}` }));
  return [{ text: about }, { text: '' }, { text: 'Keys', tone: 'strong' }, ...lines];
}
