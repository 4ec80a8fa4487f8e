import { type League, seasonLength, standingsOf } from '../../arena/league';
import { bracketOf, FINAL } from '../../arena/playoff';
import { at, times } from '../../core/lists';
import { stageName } from '../../text/league/matches';
import { clickable, cut, fit, type Line, lineWidth, type Span, span } from './line';

const WIDEST_COLUMN = 34;

/** The playoffs as a tree from left to right, under the names of the rounds. */
export function bracketLines(league: League, width: number, watch: (match: number) => void): Line[] {
  const { squads, results, playoff = FINAL } = league;
  const { teams, fixtures } = bracketOf(league);
  const ranked = standingsOf(league).map(({ team }) => team);
  const rounds = Math.log2(playoff);
  const columnWidth = Math.min(WIDEST_COLUMN, Math.floor(width / (rounds + 1)));
  const nameOf = (team: number, room: number): string =>
    cut(`${ranked.indexOf(team) + 1}. ${at(squads, team).name}`, room);

  /** A place of the bracket on its way to a match: the team, a line, and the fighters that it had left. */
  const entrant = (place: number): Span[] => {
    const [team, match] = [teams[place], place >> 1];
    const [fixture, index] = [fixtures[match], seasonLength(league) + match];
    const result = results[index];
    const isThrough = teams[playoff + match] === team;
    const tone = result
      ? isThrough
        ? 'hero'
        : 'quiet'
      : fixture && index === results.length
        ? 'gold'
        : undefined;
    const score = result ? ` ${result.left[fixture?.a === team ? 'a' : 'b']} ` : '';
    const name = team === undefined ? '' : ` ${nameOf(team, columnWidth - 3 - score.length)}`;
    const room = columnWidth - 1 - lineWidth([name, score]);
    const rule = (name ? ' ' : '').padEnd(room, '─');
    const parts = [
      span(name, tone),
      span(rule, 'quiet'),
      span(score, tone),
      span(place % 2 ? '╯' : '╮', 'quiet'),
    ];
    return clickable(parts, fixture && (() => watch(index)));
  };

  // In round R, counted from 0, there is a team on every 2^(R+1)th row, and a line joins each two.
  const cell = (round: number, row: number): Span[] => {
    const spacing = 2 ** (round + 1);
    const steps = (row + 1) / spacing - 0.5;
    if (Number.isInteger(steps)) return entrant(2 * playoff - (2 * playoff) / 2 ** round + steps);
    const along = (steps + 2) % 2;
    return [span((along === 0.5 ? '├' : along < 1 ? '│' : '').padStart(columnWidth), 'quiet')];
  };
  const champion = teams[2 * playoff - 2];
  const end =
    champion === undefined ? span(' ?', 'quiet') : span(` ${nameOf(champion, columnWidth - 1)}`, 'bright');
  const headings = [...times(rounds, (round) => stageName(playoff / 2 ** round)), 'Champion'];
  const margin = ' '.repeat((width - columnWidth * headings.length) >> 1);
  return [
    [margin, ...headings.map((heading) => span(fit(` ${heading}`, columnWidth), 'strong'))],
    ...times(2 * playoff - 1, (row) => [
      margin,
      ...times(rounds, (round) => cell(round, row)).flat(),
      ...(row === playoff - 1 ? [end] : []),
    ]),
  ];
}
