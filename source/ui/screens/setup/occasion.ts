import { TOURNAMENT_RULES } from '../../../text/arena/narrator';
import { LEAGUE_RULES } from '../../../text/league/table';
import { useGame } from '../../store/store';

/** What the teams are being entered for. */
export function useOccasion(): { readonly name: string; readonly rules: string } {
  return useGame((state) => state.enrolment.isLeague)
    ? { name: 'League', rules: LEAGUE_RULES }
    : { name: 'Tournament', rules: TOURNAMENT_RULES };
}
