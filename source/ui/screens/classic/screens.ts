import { dungeonScreens } from '../dungeon/screens';
import { ClassicMap, ExploreScreen } from './explore';
import { ClassicFight, FightScreen } from './fight';

export const classicScreens = dungeonScreens({
  phases: { explore: ExploreScreen, combat: FightScreen },
  MapView: ClassicMap,
  FightView: ClassicFight,
});
