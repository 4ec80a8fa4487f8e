// The reports that look for relics which would win a game by themselves.

import type { Content } from '../../source/campaign/model/content';
import { at } from '../../source/core/lists';
import { percent } from '../../source/text/words';
import { floorsBeaten, heading, mean, row, winRate } from './figures';
import type { Played, Runner, Trial } from './trial';

type Build = readonly string[];

export async function blunt({ relics }: Content, run: Runner): Promise<void> {
  heading('Blunt with', 'Games', 'Floors beaten', 'Past floor 3');
  for (const { id } of relics) {
    const games = await run({ policy: 'blunt', lastFloor: 3, relics: [id] });
    row(id, games.length, mean(games, floorsBeaten).toFixed(2), percent(winRate(games), 1));
  }
}

/** Each heat keeps one build in so many, and gives each of those twice the games of the heat before. */
const THINNING = 4;
/** The builds that are left at the end, and the share of the usual games in the first heat. */
const FINALISTS = 8;
const FIRST_HEAT = 1 / 500;
/** Of the finalists, how many are played again, and in what share of the usual games. */
const REPORTED = 3;
const REPLAYED = 1 / 5;

/** Of two games that end on one floor, that with more fights behind it went further. */
function progressOf(game: Played): number {
  return floorsBeaten(game) + game.fights.length / 100;
}

/** The strongest of some builds, in order. All in a heat play the same seeds, which no other heat or report uses. */
export async function strongest(
  builds: readonly Build[],
  kind: Partial<Trial>,
  run: Runner,
): Promise<Build[]> {
  let field = builds.map((relics) => ({ relics, progress: [] as number[] }));
  for (let heat = 0; heat === 0 || field.length > FINALISTS; heat++) {
    for (const { relics, progress } of field) {
      const games = await run({ ...kind, relics }, FIRST_HEAT * 2 ** heat, `heat ${relics.length}.${heat}`);
      progress.push(...games.map(progressOf));
    }
    field = field
      .sort((one, other) => mean(other.progress, Number) - mean(one.progress, Number))
      .slice(0, Math.max(FINALISTS, field.length / THINNING));
  }
  return field.map(({ relics }) => relics);
}

/** Each build with each relic that it lacks. */
export function withOneMore(builds: readonly Build[], ids: readonly string[]): Build[] {
  const larger = builds.flatMap((build) =>
    ids.filter((id) => !build.includes(id)).map((id) => [...build, id].sort()),
  );
  return [...new Map(larger.map((build) => [build.join(), build])).values()];
}

/**
 * Tries every pair, and the best pairs with every third relic: for tactical at the top of the ladder, where a strong
 * build stands out, and for blunt. The winners are played again on other seeds, so that their luck does not count.
 */
export async function builds({ relics, ladder = [] }: Content, run: Runner): Promise<void> {
  const ids = relics.map(({ id }) => id);
  const top = { policy: 'tactical', difficulty: ladder.length } as const;
  const players = [top, { policy: 'rote' }, { policy: 'blunt' }] as const;
  heading('Strongest for', 'Build', 'Games', `Tactical wins at ${ladder.length}`, 'Rote at 0', 'Blunt at 0');
  for (const seeker of [{ policy: 'blunt' } as const, top]) {
    let found: Build[] = ids.map((id) => [id]);
    for (let size = 2; size <= 3; size++) {
      found = await strongest(withOneMore(found, ids), seeker, run);
      for (const build of found.slice(0, REPORTED)) {
        const results = [];
        for (const player of players) results.push(await run({ ...player, relics: build }, REPLAYED));
        const rates = results.map((games) => percent(winRate(games), 1));
        row(seeker.policy, build.join(', '), at(results, 0).length, ...rates);
      }
    }
  }
}
