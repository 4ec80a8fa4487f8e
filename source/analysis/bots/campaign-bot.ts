import { hasFocus, hasLessons, hasOpenFloors } from '../../campaign/model/features';
import type { CampaignChange, CampaignState } from '../../campaign/model/state';
import { campaignRules as rules } from '../../campaign/rules';
import { at, best, sum } from '../../core/lists';
import { type Action, indexOf } from '../../dungeon/actions';
import { legalActions } from '../../dungeon/rule-set';
import { appraise } from './appraise';
import { judgeOf } from './judge';
import { appealOf, chooseWay } from './plan-under-fog';
import { spendTorch, worthOfOffer } from './plan-with-torches';
import { planOutsideFights } from './planner';
import type { Bot } from './play';
import { withProspects } from './prospects';
import { observeCampaign, sampleCampaign } from './view';

/** How much each member who has yet to act lessens the worry about the monsters' turn. */
const TRUST = 0.2;
/** What a blow on an exposed monster gains, for each point of the power behind it. */
const OPENING = 0.35;

const WIDTH = 24;

export const campaignBot: Bot<CampaignState> = {
  rules,
  observe: observeCampaign,
  sample: sampleCampaign,
  weigh(view) {
    const valueOf = hasFocus(view.content) ? withProspects(view) : appraise;
    return (tried) => valueAfterIntents(tried as CampaignChange, valueOf);
  },
  habit(view) {
    if (view.phase === 'muster') return at(legalActions(rules, view), 0);
    if (view.phase !== 'explore') return chooseOffer(view);
    return hasOpenFloors(view.content) ? spendTorch(view) : chooseWay(view);
  },
  judge: judgeOf,
  get width() {
    return WIDTH;
  },
  plan: (state) => planOutsideFights(campaignBot, state),
  roundSoFar(state) {
    if (!state.rewind) return undefined;
    const { actions: made, ...then } = state.rewind;
    return { start: { ...state, ...then, rewind: null }, made };
  },
};

/** Plays the monsters' announced moves after a choice. */
function valueAfterIntents(tried: CampaignChange, valueOf: (state: CampaignState) => number): number {
  if (tried.monsters.size === 0) return valueOf(tried.current);
  const waiting = tried.party.members.slice(tried.fight.turn + 1);
  const now = waiting.length > 0 ? valueOf(tried.current) : 0;
  const isOpen = tried.monsters.members.some(({ statuses }) => statuses.of('exposed'));
  const opening = isOpen ? OPENING * sum(waiting, (member) => member.power) : 0;
  rules.fight.monstersAct(tried);
  const worry = 1 / (1 + TRUST * waiting.length);
  return opening + (1 - worry) * now + worry * valueOf(tried.current);
}

function chooseOffer(view: CampaignState): Action {
  const weigh = hasLessons(view.content) ? worthOfOffer : appealOf;
  return best(legalActions(rules, view), (action) =>
    action.verb === 'take' ? weigh(view, at(view.offers, indexOf(action))) : 0,
  );
}
