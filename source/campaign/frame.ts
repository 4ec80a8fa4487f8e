import type { Frame } from '../core/moment';
import { frameOf } from '../dungeon/frame';
import { campaignRules } from './rules';
import type { CampaignState } from './state';
import { type Threat, threats } from './threats';

export interface CampaignFrame extends Frame<CampaignState> {
  readonly threats: readonly Threat[];
}

export function campaignFrame(state: CampaignState): CampaignFrame {
  return { ...frameOf(campaignRules, state), threats: threats(state) };
}
