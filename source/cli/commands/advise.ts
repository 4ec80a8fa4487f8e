import { advise } from '../../analysis/odds/advise';
import type { Team } from '../../arena/species';
import { at } from '../../core/lists';
import { describeBestOrder } from '../../text/odds';
import { type ModeOptions, print, printJson, withProgress } from '../output';
import { loadField, type TeamOptions, teamsNeeded } from '../teams';

export interface AdviseOptions extends ModeOptions, TeamOptions {
  readonly team?: Team;
}

export async function adviseCommand(file: string | undefined, options: AdviseOptions): Promise<void> {
  const { matchup } = await loadField(file, options);
  if (!matchup) throw teamsNeeded('advise');
  const { team = 'a' } = options;
  const advice = await withProgress(options, (progress) => advise(matchup.teams, progress, team));
  if (!options.json) return print(describeBestOrder(advice, matchup, team));
  const { odds, given, exhaustive } = advice;
  printJson({
    ...odds,
    team,
    order: advice.order
      .map((place) => at(matchup.teams[team], place))
      .map(({ name, species }) => ({ name, type: species.id })),
    method: exhaustive ? 'exhaustive' : 'search',
    given,
    gain: odds[team] - given[team],
  });
}
