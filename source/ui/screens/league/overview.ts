// What the table and the bracket of a league have in common.

import type { LeagueWithOdds } from '../../../analysis/odds/forecast';
import { matchupOf } from '../../../arena/league';
import { championOf } from '../../../arena/playoff';
import { at } from '../../../core/lists';
import type { Bindings } from '../../../flows/commands';
import { type Illustration, teamsIllustration } from '../../graphics/illustrations';
import { spriteOf } from '../../graphics/sprites';
import type { Labels } from '../../kit/keys/legend';

export interface OverviewProps {
  readonly league: LeagueWithOdds;
  readonly title: string;
  readonly status: string;
  readonly watch: (match: number) => void;
  readonly bindings: Bindings;
  readonly labels: Labels;
}

/** The teams of the next match or, at the end, the winners around the trophy. */
export function leagueIllustration(league: LeagueWithOdds): Illustration {
  const { squads, fixtures, results } = league;
  const champion = championOf(league);
  if (champion === undefined) return teamsIllustration(matchupOf(squads, at(fixtures, results.length)).teams);
  const { entries } = at(squads, champion);
  const half = Math.ceil(entries.length / 2);
  return {
    ...teamsIllustration({ a: entries.slice(0, half), b: entries.slice(half) }),
    middle: spriteOf('props', 'trophy'),
  };
}
