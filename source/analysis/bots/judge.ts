import { monstersAct } from '../../campaign/fight/turns';
import type { CampaignChange, CampaignState } from '../../campaign/model/state';
import { LoadedDice } from '../../core/dice';
import { sum } from '../../core/lists';
import { Change } from '../../dungeon/change';
import { monstersOf } from '../../dungeon/state';
import { withProspects } from './prospects';
import type { Judge } from './search';

const TRUST = 0.2;

export function judgeOf(start: CampaignState): Judge<CampaignState> {
  const valueOf = withProspects(start);
  return (state, waiting) => {
    if (monstersOf(state).length === 0) return valueOf(state);
    const now = waiting > 0 ? valueOf(state) : 0;
    const isOpen = monstersOf(state).some(({ statuses }) => statuses.of('exposed'));
    const opening =
      isOpen && waiting ? 0.35 * sum(state.party.members.slice(-waiting), (member) => member.power) : 0;
    const tried: CampaignChange = new Change(state, new LoadedDice('highest'));
    monstersAct(tried);
    const worry = 1 / (1 + TRUST * waiting);
    return opening + (1 - worry) * now + worry * valueOf(tried.current);
  };
}
