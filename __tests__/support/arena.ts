import { createCreature, STANDARD_SPECIES } from '../../source/arena/creature';
import type { Species } from '../../source/arena/species';
import { latestState, playThrough, resultOf } from '../../source/arena/tournament';
import { readCreatureFiles } from '../../source/import/creature-table';
import { parseTeamList } from '../../source/import/teams';

/** The five, and a creature for each row of type, attack, defense, armor, strength and abilities. */
export function withCustom(...rows: string[]) {
  return readCreatureFiles(
    ['test.csv'],
    () => Buffer.from(['type,attack,defense,armor,strength,abilities', ...rows].join('\n')),
    () => undefined,
  );
}

export function teams(a: string, b: string, species: readonly Species[] = STANDARD_SPECIES) {
  return { a: parseTeamList(a, species), b: parseTeamList(b, species) };
}

export function creature(type: string, strength?: number, revived = false) {
  return createCreature(
    parseTeamList(type, STANDARD_SPECIES)[0].species,
    strength === undefined ? undefined : { strength, revived },
  );
}

export function playAll(lineups: ReturnType<typeof teams>, seed: string) {
  const played = playThrough({ teams: lineups }, seed);
  return { rounds: played.rounds, state: latestState(played), verdict: resultOf(played).winner };
}

/** Four and a half standard errors, which an honest sample exceeds once in 150,000 tries. */
export function samplingError(chance: number, games: number) {
  return 4.5 * Math.sqrt((chance * (1 - chance)) / games) + 2 / games;
}

/** The chance that the row beats the column, and that they tie. */
// prettier-ignore
export const KNOWN_DUELS = [
  [[.4773, .0454], [.7242, .0470], [.0049, .0017], [.8354, .0230], [.1567, .0280]],
  [[.2288, .0470], [.4659, .0682], [.0001, .0001], [.6381, .0486], [.0319, .0100]],
  [[.9934, .0017], [.9998, .0001], [.4662, .0676], [.9365, .0000], [.9976, .0007]],
  [[.1416, .0230], [.3132, .0486], [.0635, .0000], [.4650, .0700], [.0444, .0021]],
  [[.8152, .0280], [.9581, .0100], [.0017, .0007], [.9535, .0021], [.4793, .0414]],
].flatMap((cells, row) => cells.map(([win, tie], column) => ({ a: STANDARD_SPECIES[row].id, b: STANDARD_SPECIES[column].id, win, tie })));

export function rosterFile(content: string | Buffer, file = 'r.csv', team?: string) {
  return { file, team, read: () => Buffer.from(content) };
}
