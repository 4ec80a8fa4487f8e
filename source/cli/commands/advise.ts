import { advise as findAdvice } from '../../analysis/odds/advise';
import type { Fighter, Matchup, Team } from '../../arena/species';
import { at } from '../../core/lists';
import { describeFighter } from '../../text/arena/rounds';
import { describeAdvice, describeMethod, describeOdds } from '../../text/odds';
import { type ModeOptions, print, printJson, withProgress } from '../output';
import { loadField, type TeamOptions, teamsNeeded } from '../teams';

export interface AdviseOptions extends ModeOptions, TeamOptions {
  readonly team?: Team;
}

export async function adviseCommand(file: string | undefined, options: AdviseOptions): Promise<void> {
  const { matchup } = await loadField(file, options);
  if (!matchup) throw teamsNeeded('advise');
  await printAdvice(matchup, options);
}

/** Returns the advised order. */
export async function printAdvice({ teams, names }: Matchup, options: AdviseOptions): Promise<Fighter[]> {
  const { team = 'a' } = options;
  const advice = await withProgress(options, (progress) => findAdvice(teams, progress, team));
  const { odds, given, exhaustive } = advice;
  const order = advice.order.map((place) => at(teams[team], place));
  if (options.json) {
    const fighters = order.map(({ name, species }) => ({ name, type: species.id }));
    printJson({
      ...odds,
      team,
      order: fighters,
      method: exhaustive ? 'exhaustive' : 'search',
      given,
      gain: odds[team] - given[team],
    });
    return order;
  }
  const lineup = order.map((entry, index) => `${index + 1}. ${describeFighter(entry)}`);
  print([describeAdvice(advice, team), ...lineup, `${describeOdds(odds, names)} ${describeMethod(odds)}`]);
  return order;
}
