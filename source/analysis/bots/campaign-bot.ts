import { roundSoFar } from '../../campaign/fight/undo';
import type { CampaignState } from '../../campaign/model/state';
import { campaignRules as rules } from '../../campaign/rules';
import { chooseByHabit } from './habits';
import { judgeCampaign } from './judge';
import { planOutsideFights } from './planner';
import type { Bot } from './play';
import { weighAfterIntents } from './tactics';
import { observeCampaign, sampleCampaign } from './view';

export const campaignBot: Bot<CampaignState> = {
  rules,
  observe: observeCampaign,
  sample: sampleCampaign,
  weigh: weighAfterIntents,
  habit: chooseByHabit,
  judge: judgeCampaign,
  width: 16,
  plan: (state) => planOutsideFights(campaignBot, state),
  roundSoFar,
};
