import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../__tests__/support/program';
import { STANDARD_SPECIES } from '../../source/arena/creature';
import type { Species } from '../../source/arena/species';
import { SeededDice } from '../../source/core/dice';
import { times } from '../../source/core/lists';
import { withBestiary } from '../../source/import/species-names';
import { crawlbrawl, medians, ratioRow } from './measure';
import { EXACT, timing } from './odds';

function leagueOf(size: number, pool: readonly Species[]) {
  const dice = SeededDice.from('league');
  const rows = times(32 * size, (row) => `Club ${row % 32},${dice.pick(pool).id}`);
  const file = join(scratchFolder(), 'league.csv');
  writeFileSync(file, ['team,type', ...rows].join('\n'));
  return () => timing(`league ${file} --json --seed 1`)(crawlbrawl);
}

export async function benchLeague() {
  const [exact, five, all, eights] = await medians(
    3,
    () => timing(EXACT)(crawlbrawl),
    leagueOf(5, STANDARD_SPECIES),
    leagueOf(5, withBestiary(STANDARD_SPECIES)),
    leagueOf(8, withBestiary(STANDARD_SPECIES)),
  );
  ratioRow('A league of 32 teams of 5, from the five', five, exact, 'an exact 8 against 8', 15);
  ratioRow('The same from the whole bestiary', all, exact, 'an exact 8 against 8', 15);
  ratioRow('The same with teams of 8, estimated', eights, exact, 'an exact 8 against 8', 40);
}
