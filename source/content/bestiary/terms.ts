import type { Terms } from '../../arena/draft/series';

/** The draft's numbers. They belong to the bestiary's edition. */
export const TERMS: Terms = {
  teamSize: 4,
  marketSize: 8,
  purse: 18,
  kept: 2,
  consolation: 2,
  winsNeeded: 3,
  mostMatches: 7,
};
