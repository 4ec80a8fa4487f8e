import { type OrderOutlook, outlookFor, teamChanceFrom } from '../../../analysis/draft/review';
import { chanceOf, type DraftTable, listingOf } from '../../../arena/draft/series';
import { rivalOf, type Team } from '../../../arena/species';
import { abilitySentences, abilityTags, diceText } from '../../../text/arena/species';
import { NO_ODDS } from '../../../text/draft/review';
import {
  countersOf,
  creatureName,
  creatureNames,
  describeTask,
  type DuelEdge,
  edgeOver,
  purchaseWarning,
} from '../../../text/draft/table';
import { capitalised, percent } from '../../../text/words';
import { cut, fit, type Line, lineWidth, paragraphs, type Span, span, type Style } from '../../graphics/line';

export const NAME_WIDTH = 13;
export const TONES: Readonly<Record<DuelEdge, Style>> = { beats: 'good', fears: 'bad', even: 'quiet' };

function priceSpan(table: DraftTable, type: string, tone: Style = 'gold'): Span {
  return span(`${listingOf(table, type).price} gold`, tone);
}

/** A creature with its price, and how many of the rival's fighters it beats and fears. */
export function offerLine(table: DraftTable, team: Team, type: string): Line {
  const name = fit(creatureName(table, type), NAME_WIDTH);
  const isDear = table.phase === 'pick' && listingOf(table, type).price > table.gold[team];
  if (isDear) return [span(name, 'quiet'), priceSpan(table, type, 'quiet'), span(' too dear', 'quiet')];
  const tally = (['beats', 'fears'] as const).map((edge) => {
    const { length } = table.teams[rivalOf(team)].filter((rival) => edgeOver(table, type, rival) === edge);
    return span(fit(length > 0 ? ` ${edge} ${length}` : '', 8), TONES[edge]);
  });
  return [name, priceSpan(table, type), ...tally];
}

/** A fighter of a team, and how it fares against a creature of the other side. */
export function fighterLine(table: DraftTable, type: string, rival: string | undefined): Line {
  const name = fit(creatureName(table, type), NAME_WIDTH);
  if (!rival) return [name, priceSpan(table, type, 'quiet')];
  const edge = edgeOver(table, rival, type);
  const [own, other] = [chanceOf(table, type, rival), chanceOf(table, rival, type)];
  const tie = 1 - own - other;
  const text = {
    beats: `loses to it ${percent(other)}`,
    fears: `beats it ${percent(own)}`,
    even:
      tie > 0.5
        ? `both fall ${percent(tie)}`
        : `close: ${Math.round(100 * own)} to ${Math.round(100 * other)}`,
  }[edge];
  return [name, priceSpan(table, type, 'quiet'), span(` ${text}`, TONES[edge])];
}

export function numberLines(table: DraftTable, type: string): Line[] {
  const { species } = listingOf(table, type);
  const row = (label: string, value: string | number): Line => [span(fit(label, 9), 'quiet'), String(value)];
  return [
    row('Attack', diceText(species.attack)),
    row('Defense', diceText(species.defense)),
    row('Armor', species.armor),
    row('Strength', species.strength),
    ...abilityTags(species)
      .split(' + ')
      .map((tag) => [span(tag, 'gold')]),
  ];
}

/** As many names as fit, the rival's in its colour, and then a count of the rest. */
function counterLine(table: DraftTable, team: Team, type: string, edge: DuelEdge, width: number): Line {
  const others = countersOf(table, team, type, edge);
  const rival = rivalOf(team);
  const names = others.map((other, index) => [
    index > 0 ? ', ' : '',
    span(creatureName(table, other), table.teams[rival].includes(other) ? rival : undefined),
  ]);
  const lineOf = (shown: number): Line => [
    span(`${capitalised(edge)}: `, TONES[edge]),
    ...names.slice(0, shown).flat(),
    span(
      others.length === 0 ? 'none here' : shown < others.length ? ` +${others.length - shown}` : '',
      'quiet',
    ),
  ];
  let shown = others.length;
  while (shown > 1 && lineWidth(lineOf(shown)) > width) shown--;
  return lineOf(shown);
}

/** Whom a creature beats and fears, and why. */
export function adviceLines(table: DraftTable, team: Team, type: string, width: number): Line[] {
  const { species, reason } = listingOf(table, type);
  return [
    counterLine(table, team, type, 'beats', width),
    counterLine(table, team, type, 'fears', width),
    ...paragraphs([[reason, ...abilitySentences(species)].join(' ')], width),
  ];
}

/** The width that a chance's label, number and note take beside its bar. */
const BESIDE_BAR = 56;

/** A chance as a bar, with a label before it and a note after it. */
export function chanceLine(label: string, chance: number, note: string, team: Team, width: number): Line {
  const bar = (width - BESIDE_BAR) >> 1;
  return [
    span(fit(label, 7), 'quiet'),
    span('■'.repeat(Math.round(chance * bar)).padEnd(bar, '·'), team),
    `${percent(chance).padStart(5)}  ${note}`,
  ];
}

/** How a lineup fares over all the rival's orders. */
export function outlookLines(
  table: DraftTable,
  team: Team,
  outlooks: readonly OrderOutlook[],
  lineup: readonly string[],
  width: number,
): Line[] {
  const { meanChance, worst, best, asGiven } = outlookFor(outlooks, lineup);
  const against = (label: string, { chance, rival }: typeof worst): Line =>
    chanceLine(label, chance, `if ${creatureNames(table, rival)}`, team, width);
  return [
    chanceLine(
      'Mean',
      meanChance,
      `your team has ${percent(teamChanceFrom(outlooks))} over all its orders`,
      team,
      width,
    ),
    against('Worst', worst),
    against('Best', best),
    chanceLine('Bought', asGiven.chance, 'if they fight in the order of buying', team, width),
  ];
}

/** What stands in the place of odds that are still being worked out, or can't be had. */
export function withoutOdds(result: null | undefined): Line[] {
  return [[span(result === null ? NO_ODDS : 'Trying every order…', 'quiet')]];
}

export function warningLines(table: DraftTable, team: Team, type: string, width: number): Line[] {
  const warning = table.phase === 'pick' && table.market.includes(type) && purchaseWarning(table, team, type);
  return warning ? paragraphs([warning], width, 'bad') : [];
}

/** A long name gives way to what it is asked to do. */
export function taskTitle(table: DraftTable, team: Team): string {
  return `${cut(table.players[team].name, NAME_WIDTH)}: ${describeTask(table, team)}`;
}
