import { chanceOf, type DraftTable } from '../../arena/draft/series';

/** Some of a list of creatures, as a bit for each. */
export type CreatureSet = number;

/**
 * Quick, rough odds between teams of these creatures: the chance that one wins, less the chance that it loses,
 * if the duels came in a random order and every winner were whole again.
 */
export function prospectsAmong(
  table: DraftTable,
  types: readonly string[],
): (own: CreatureSet, rivals: CreatureSet) => number {
  const chances = types.map((type) => types.map((rival) => chanceOf(table, type, rival)));
  const known = new Map<CreatureSet, Map<CreatureSet, number>>();

  // The computer spends its time here, so the groups are walked bit by bit and nothing is allocated twice.
  const prospect = (own: CreatureSet, rivals: CreatureSet): number => {
    if (own === 0 || rivals === 0) return Math.sign(own - rivals);
    let row = known.get(own);
    if (!row) known.set(own, (row = new Map<CreatureSet, number>()));
    const remembered = row.get(rivals);
    if (remembered !== undefined) return remembered;
    let total = 0;
    let duels = 0;
    for (let ones = own; ones > 0; ones &= ones - 1) {
      const one = lowestIn(ones);
      const ifLost = prospect(own ^ (1 << one), rivals);
      for (let others = rivals; others > 0; others &= others - 1, duels++) {
        const other = lowestIn(others);
        const win = chances[one]![other]!;
        const loss = chances[other]![one]!;
        // A tie is taken for half a win and half a loss.
        total += ifLost + ((1 + win - loss) / 2) * (prospect(own, rivals ^ (1 << other)) - ifLost);
      }
    }
    row.set(rivals, total / duels);
    return total / duels;
  };
  return prospect;
}

function lowestIn(group: CreatureSet): number {
  return 31 - Math.clz32(group & -group);
}
