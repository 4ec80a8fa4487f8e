import { advise as findAdvice } from '../../analysis/odds/advise';
import type { Teams } from '../../arena/species';
import { at } from '../../core/lists';
import { describeAdvice, describeMethod, describeOdds } from '../../text/odds';
import { type ModeOptions, print, printJson, withProgress } from '../output';
import { loadField, type TeamOptions, teamsNeeded } from '../teams';

export async function advise(file: string | undefined, options: ModeOptions & TeamOptions): Promise<void> {
  const { teams } = await loadField(file, options);
  if (!teams) throw teamsNeeded('advise');
  await printAdvice(teams, options);
}

export async function printAdvice(teams: Teams, options: ModeOptions): Promise<void> {
  const advice = await withProgress(options, (progress) => findAdvice(teams, progress));
  const { odds, given, exhaustive } = advice;
  const order = advice.order.map((place) => at(teams.a, place));
  if (options.json) {
    const fighters = order.map(({ name, species }) => ({ name, type: species.id }));
    printJson({
      ...odds,
      order: fighters,
      method: exhaustive ? 'exhaustive' : 'search',
      given,
      gain: odds.a - given.a,
    });
    return;
  }
  const lineup = order.map(({ name, species }, index) => `${index + 1}. ${name} (${species.name})`);
  print([describeAdvice(advice), ...lineup, `${describeOdds(odds)} ${describeMethod(odds)}`]);
}
