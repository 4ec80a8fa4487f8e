import { type Appearance, type Fixture, type League, matchupOf } from '../../arena/league';
import { championOf, FINAL, sideThrough } from '../../arena/playoff';
import { rivalOf } from '../../arena/species';
import { at } from '../../core/lists';
import { counted } from '../words';

export const PLAYOFF_DRAW = 'After a draw, the team that is higher in the table goes through.';

export function stageName(stage: number): string {
  return at(['Final', 'Semi-final', 'Quarter-final'], Math.log2(stage / FINAL));
}

export function dayName({ day, stage }: Fixture): string {
  return stage ? stageName(stage) : `Day ${day}`;
}

export function describeMatch({ squads, fixtures, results }: League, index: number): string {
  const [fixture, { winner, left }] = [at(fixtures, index), at(results, index)];
  const { names } = matchupOf(squads, fixture);
  if (winner !== 'draw')
    return `${names[winner]} beat ${names[rivalOf(winner)]}, with ${counted(left[winner], 'fighter')} left.`;
  const settled = `, and ${fixture.stage === FINAL ? 'won' : 'went through'} by being higher in the table`;
  return `${names.a} drew with ${names.b}${fixture.stage ? settled : ''}.`;
}

/** Such as "won 2-0", from the side of the team that played. A match that is still to come has none. */
export function outcomeText(
  { fixtures, results }: League,
  { index, side, outcome }: Appearance,
): string | undefined {
  const result = results[index];
  if (!result) return undefined;
  if (outcome === 'drawn' && at(fixtures, index).stage)
    return `${sideThrough(result) === side ? 'won' : 'lost'} by rank`;
  return `${outcome} ${result.left[side]}-${result.left[rivalOf(side)]}`;
}

export function describeFixture({ squads, fixtures }: League, index: number): string {
  const fixture = at(fixtures, index);
  const { names } = matchupOf(squads, fixture);
  return `${dayName(fixture)}: ${names.a} against ${names.b}.`;
}

/** Who won the playoffs, once they are over. */
export function describeTitle(league: League): string[] {
  const champion = league.playoff ? championOf(league) : undefined;
  return champion === undefined ? [] : [`The champion is ${at(league.squads, champion).name}.`];
}
