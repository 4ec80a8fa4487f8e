import type { CampaignFrame } from '../../../campaign/frame';
import type { PhaseName } from '../../../campaign/state';
import { dungeonScreens } from '../dungeon/screens';
import { CampaignMap, ExploreScreen } from './explore';
import { FightScreen } from './fight';
import { CampaignFight } from './fight-view';
import { MusterScreen } from './muster';
import { offersScreen } from './offers';

export const campaignScreens = dungeonScreens<CampaignFrame, PhaseName>({
  phases: {
    muster: MusterScreen,
    explore: ExploreScreen,
    combat: FightScreen,
    reward: offersScreen({ title: 'Your reward: choose one relic', leave: 'Take nothing' }),
    shop: offersScreen({ title: 'A shop: one of each', leave: 'Leave' }),
    camp: offersScreen({ title: 'A camp: choose one thing to do', leave: 'Come back later' }),
  },
  MapView: CampaignMap,
  FightView: CampaignFight,
});
