import { offeredAt } from '../../arena/draft/commands';
import { affordable } from '../../arena/draft/market';
import { beastOf, scoreOf, type Series } from '../../arena/draft/series';
import { rivalOf, type Team, TEAMS } from '../../arena/species';
import type { Frame } from '../../core/moment';
import { capitalised } from '../words';
import { countersOf, describeTask, nameOf, namesIn, purchaseWarning } from './table';

const STANDINGS = ['beats', 'fears'] as const;

export function isSecret({ phase, players }: Series): boolean {
  return phase === 'order' && TEAMS.every((team) => players[team].kind === 'human');
}

/** Plain mode's question in full: both sides, and each creature against all that it might meet. */
export function question(series: Series): string[] {
  const { phase, turn, market, teams, gold, players } = series;
  if (!turn) return [];
  const side = (team: Team): string =>
    `${players[team].name}: won ${scoreOf(series)[team]}, ${gold[team]} gold, ${namesIn(series, teams[team]) || 'no fighters'}.`;
  const counters = (type: string): string[] =>
    STANDINGS.map(
      (standing) =>
        `${capitalised(standing)}: ${namesIn(series, countersOf(series, turn, type, standing)) || 'none'}.`,
    );
  return [
    ...TEAMS.map(side),
    ...(phase === 'keep' ? [`The next market: ${namesIn(series, market)}.`] : []),
    ...offeredAt(series).map((type) => describeChoice(series, turn, type, counters(type))),
    ...prompt(series, turn, `Type ${phase === 'pick' ? 'its number' : 'their numbers'}, or help.`),
  ];
}

/** For a listener: only what can be afforded, and only against those whom the rival has. */
export function briefQuestion({ state: series, actions }: Frame<Series>): string[] {
  const { phase, turn, teams, gold } = series;
  if (!turn) return [];
  const counters = (type: string): string[] =>
    STANDINGS.flatMap((standing) => {
      const rivals = countersOf(series, turn, type, standing).filter((other) =>
        teams[rivalOf(turn)].includes(other),
      );
      return rivals.length > 0 ? `${capitalised(standing)} ${namesIn(series, rivals)}.` : [];
    });
  const choices = phase === 'pick' ? affordable(series, turn) : teams[turn];
  const how = phase === 'pick' ? `You have ${gold[turn]} gold.` : 'Type their numbers.';
  return [
    ...choices.map((type) => describeChoice(series, turn, type, counters(type))),
    ...prompt(series, turn, `${how} Blank for ${actions[0]?.replace(/^\D+/, '')}.`),
  ];
}

function describeChoice(series: Series, turn: Team, type: string, counters: readonly string[]): string {
  const { phase } = series;
  const price = phase === 'order' ? '' : `, ${beastOf(series, type).price} gold`;
  const warning = phase === 'pick' && purchaseWarning(series, turn, type);
  const name = `${offeredAt(series).indexOf(type) + 1}. ${nameOf(series, type)}${price}.`;
  return [name, ...counters, warning].filter(Boolean).join(' ');
}

function prompt(series: Series, turn: Team, how: string): string[] {
  return [
    `${series.players[turn].name}, ${describeTask(series, turn)}. ${how}`,
    ...(isSecret(series) ? ['What you type is not shown.'] : []),
  ];
}
