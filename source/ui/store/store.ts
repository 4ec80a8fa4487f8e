import { create } from 'zustand';
import { STANDARD_SPECIES } from '../../arena/creature';
import { DEFAULT_SETTINGS } from '../../storage/settings';
import type { Launch } from '../launch';
import { SMALLEST } from '../terminal/capabilities';
import { libraryActions } from './library';
import { navigation, TITLE } from './navigation';
import { playActions } from './play';
import { settingsActions } from './settings';
import { setupActions } from './setup';
import type { GameState } from './state';
import { tournamentActions } from './tournament';

export const useGame = create<GameState>(() => ({
  size: SMALLEST,
  depth: 4,
  unicode: true,
  settings: DEFAULT_SETTINGS,
  save: true,
  route: TITLE,
  trail: [],
  visit: 0,
  species: STANDARD_SPECIES,
  enrolment: { seed: '', squads: [] },
}));

const routes = navigation(useGame);
const settings = settingsActions(useGame);
const games = {
  ...routes,
  ...setupActions(useGame, { ...routes, ...settings }),
  ...playActions(useGame, routes),
  ...tournamentActions(useGame, routes),
};
const library = libraryActions(useGame, games);

function launch({ save, species = STANDARD_SPECIES, run, recording, setup, history }: Launch): void {
  useGame.setState({ save, species });
  if (run) library.openRun(run);
  else if (setup) games.setUp(setup);
  else if (history) games.open({ screen: 'history' });
  else if (recording) library.openRecording(recording);
}

/** Everything that changes the store. */
export const actions = { ...games, ...library, ...settings, launch };
