import type { PhaseName } from '../../../campaign/model/state';
import type { CampaignFrame } from '../../../campaign/rules';
import { dungeonScreens } from '../dungeon/screens';
import { CampaignMapScreen } from './explore';
import { CampaignFightScreen } from './fight';
import { MusterScreen } from './muster';
import { offersScreen } from './offers';
import { campaignTheme } from './theme';

export const campaignScreens = dungeonScreens<CampaignFrame, PhaseName>(campaignTheme, {
  muster: MusterScreen,
  explore: CampaignMapScreen,
  combat: CampaignFightScreen,
  reward: offersScreen({ title: 'Your reward: choose one relic', leave: 'Take nothing', prop: 'chest' }),
  lesson: offersScreen({ title: 'A lesson: choose one', leave: 'Learn nothing', prop: 'scroll' }),
  event: offersScreen({ title: 'An event', leave: 'Walk away', prop: 'event' }),
  shop: offersScreen({ title: 'A shop: one of each', leave: 'Leave', prop: 'shop' }),
  camp: offersScreen({ title: 'A camp: choose one thing to do', leave: 'Come back later', prop: 'camp' }),
});
