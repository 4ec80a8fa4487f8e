import { ABILITIES, abilitiesIn } from '../../arena/abilities';
import { createCreature, type Creature, RECOVERY_SIDES } from '../../arena/creature';
import { against, type Blow, CHARMED, damageOf, modifiersOf, STALEMATE, strike } from '../../arena/duel';
import type { Condition, Species, Team } from '../../arena/species';
import { diceCount, type DiceSum, highestRoll, mostPips, rollShowing } from '../../core/dice-sum';
import { at, remember, sum, times } from '../../core/lists';
import type { Chances, CreatureState, Lineups } from './odds';

const FALLEN = -1;

/**
 * Every condition that a species can be in, numbered so that a wound always leads to a lower rung:
 * first the revived conditions from the weakest up, then the others.
 */
export class ConditionScale {
  readonly creatures: readonly Creature[];
  private readonly revivedRungs: number;

  constructor(readonly species: Species) {
    this.revivedRungs = revivedStrength(species);
    const rungs = (count: number, revived: boolean): Creature[] =>
      times(count, (index) => createCreature(species, { strength: index + 1, revived }));
    this.creatures = [...rungs(this.revivedRungs, true), ...rungs(species.strength, false)];
  }

  get size(): number {
    return this.creatures.length;
  }

  /** Without a condition, the rung of a fresh creature. */
  rungOf(condition: Condition | undefined): number {
    if (!condition) return this.size - 1;
    if (condition.strength <= 0) return FALLEN;
    return (condition.revived ? 0 : this.revivedRungs) + condition.strength - 1;
  }

  /** The equally likely rungs that a winner recovers to. */
  recoveries(creature: Creature): number[] {
    return times(RECOVERY_SIDES, (face) => this.rungOf(creature.recovered(face + 1).condition));
  }
}

export function rungCount(species: Species): number {
  return species.strength + revivedStrength(species);
}

/** The strength that a species gets up with after its first fall: 0 for most. */
function revivedStrength(species: Species): number {
  return createCreature(species).wounded(Infinity).strength;
}

/**
 * The exact outcomes of the duel between two species, from every pair of rungs. A row holds the chance
 * that A wins and recovers to each of its rungs, then the same for B, then the chance of a tie.
 */
export class DuelTable {
  readonly width: number;
  readonly rows: Float64Array;
  /** For each pair of rungs, the chances that A wins, that B wins, and of a tie. */
  private readonly results: Float64Array;

  constructor(
    readonly a: ConditionScale,
    readonly b: ConditionScale,
  ) {
    this.width = a.size + b.size + 1;
    this.rows = new Float64Array(a.size * b.size * this.width);
    this.results = new Float64Array(a.size * b.size * 3);
    const woundsOnA = woundsBy(at(b.creatures, 0), a);
    const woundsOnB = woundsBy(at(a.creatures, 0), b);
    const winsOfA = a.creatures.map((creature) => a.recoveries(creature));
    const winsOfB = b.creatures.map((creature) => b.recoveries(creature).map((rung) => a.size + rung));
    // Wounds lead only to lower rungs, whose rows are then already known.
    for (let rungA = 0; rungA < a.size; rungA++) {
      for (let rungB = 0; rungB < b.size; rungB++) {
        this.solve(rungA, rungB, at(woundsOnA, rungA), at(woundsOnB, rungB), winsOfA, winsOfB);
      }
    }
  }

  row(rungA: number, rungB: number): Float64Array {
    const start = (rungA * this.b.size + rungB) * this.width;
    return this.rows.subarray(start, start + this.width);
  }

  /** How the duel ends, given the chance that each fighter is on each of its rungs. */
  chancesFrom(rungsA: Float64Array, rungsB: Float64Array): Chances {
    const { results } = this;
    let a = 0;
    let b = 0;
    let draw = 0;
    for (let rungA = 0; rungA < rungsA.length; rungA++) {
      if (rungsA[rungA] === 0) continue;
      for (let rungB = 0, cell = rungA * rungsB.length * 3; rungB < rungsB.length; rungB++, cell += 3) {
        const weight = rungsA[rungA]! * rungsB[rungB]!;
        a += weight * results[cell]!;
        b += weight * results[cell + 1]!;
        draw += weight * results[cell + 2]!;
      }
    }
    return { a, b, draw };
  }

  /** From the same chances of rungs, the chance that one side wins and recovers to each of its rungs. */
  winsFrom(rungsA: Float64Array, rungsB: Float64Array, winner: Team): Float64Array {
    const { rows, width } = this;
    const wins = new Float64Array(this[winner].size);
    const offset = winner === 'a' ? 0 : rungsA.length;
    for (let rungA = 0; rungA < rungsA.length; rungA++) {
      if (rungsA[rungA] === 0) continue;
      for (let rungB = 0; rungB < rungsB.length; rungB++) {
        const weight = rungsA[rungA]! * rungsB[rungB]!;
        if (weight > 0) addScaled(wins, rows, (rungA * rungsB.length + rungB) * width + offset, weight);
      }
    }
    return wins;
  }

  private solve(
    rungA: number,
    rungB: number,
    onA: DamageChance[],
    onB: DamageChance[],
    winsOfA: number[][],
    winsOfB: number[][],
  ): void {
    const { rows, width } = this;
    const row = this.row(rungA, rungB);
    const tie = width - 1;
    let quiet = 0;
    let eventful = 0;
    for (const woundA of onA) {
      for (const woundB of onB) {
        const chance = woundA.chance * woundB.chance;
        const nextA = against(woundA.blow, woundB.blow) === woundA.blow ? woundA.rung : rungA;
        const nextB = against(woundB.blow, woundA.blow) === woundB.blow ? woundB.rung : rungB;
        if (nextA === rungA && nextB === rungB) {
          quiet += chance;
          continue;
        }
        eventful += chance;
        if (nextA === FALLEN && nextB === FALLEN) row[tie]! += chance;
        else if (nextB === FALLEN) spread(row, at(winsOfA, nextA), chance);
        else if (nextA === FALLEN) spread(row, at(winsOfB, nextB), chance);
        else addScaled(row, rows, (nextA * this.b.size + nextB) * width, chance);
      }
    }
    // Quiet exchanges repeat until one is eventful, or until there have been enough for a stalemate.
    const stalemate = eventful > 0 ? Math.min(1, quiet) ** STALEMATE : 1;
    const factor = eventful > 0 ? (1 - stalemate) / eventful : 0;
    for (let outcome = 0; outcome < width; outcome++) row[outcome]! *= factor;
    row[tie]! += stalemate;

    const results = (rungA * this.b.size + rungB) * 3;
    row.forEach((chance, outcome) => {
      this.results[results + (outcome < this.a.size ? 0 : outcome < tie ? 1 : 2)]! += chance;
    });
  }
}

function spread(row: Float64Array, outcomes: readonly number[], chance: number): void {
  for (const outcome of outcomes) row[outcome]! += chance / outcomes.length;
}

function addScaled(total: Float64Array, source: Float64Array, start: number, factor: number): void {
  for (let index = 0; index < total.length; index++) total[index]! += factor * source[start + index]!;
}

/** One thing that an attack can come to. */
interface DamageChance {
  readonly blow: Blow;
  /** The rung that the blow leaves the defender on. */
  readonly rung: number;
  chance: number;
}

/** For each rung of the defender, what one attack can do to it. The attacker's wounds never change its blows. */
function woundsBy(attacker: Creature, defenders: ConditionScale): DamageChance[][] {
  const blowsByDefense = new Map<number, Map<Blow, number>>();
  return defenders.creatures.map((defender) => {
    const wounds = new Map<string, DamageChance>();
    for (const [blow, chance] of remember(blowsByDefense, diceCount(defender.defenseDice()), () =>
      allBlows(attacker, defender),
    )) {
      const rung = defenders.rungOf(defender.wounded(damageOf(blow)).condition);
      remember(wounds, `${blow.kind} ${rung}`, () => ({ blow, rung, chance: 0 })).chance += chance;
    }
    return [...wounds.values()];
  });
}

function allBlows(attacker: Creature, defender: Creature): Map<Blow, number> {
  const modifiers = modifiersOf(attacker, defender);
  const charm = modifiers.charm / 100;
  const blows = new Map<Blow, number>(charm > 0 ? [[CHARMED, charm]] : []);
  const byDamage = new Map<number, Blow>();
  const defenses = totalsOf(defender.defenseDice());
  for (const [attackRoll, attackChance] of totalsOf(attacker.species.attack)) {
    for (const [defenseRoll, defenseChance] of defenses) {
      const struck = strike(attacker, defender, attackRoll, defenseRoll, modifiers);
      const blow = remember(byDamage, damageOf(struck), () => struck);
      blows.set(blow, (blows.get(blow) ?? 0) + (1 - charm) * attackChance * defenseChance);
    }
  }
  return blows;
}

/** Each roll with its chance. The 0 that low dice count as may come more than once. */
function totalsOf(roll: DiceSum): [number, number][] {
  const dice = roll.dice.flatMap(({ count, sides }) => times(count, () => sides));
  let chances = Float64Array.of(1);
  for (const sides of dice) {
    const next = new Float64Array(chances.length + sides - 1);
    chances.forEach((chance, low) => {
      for (let face = 0; face < sides; face++) next[low + face] = at(next, low + face) + chance / sides;
    });
    chances = next;
  }
  return Array.from(chances, (chance, index) => [rollShowing(dice.length + index, roll), chance]);
}

/** Rough counts of multiplications and of stored numbers: about two seconds, and 100 MB. */
const MOST_WORK = 1.5e9;
const MOST_NUMBERS = 1.2e7;
/** Feeding `strike` one pair of rolls costs about as much as this many multiplications. */
const STRIKE_WORK = 30;

/** Builds each duel table the first time it is needed. Species are told apart by id. */
export class DuelTables {
  private readonly scales = new Map<string, ConditionScale>();
  private readonly duels = new Map<ConditionScale, Map<ConditionScale, DuelTable>>();
  private numbers = 0;

  scale(species: Species): ConditionScale {
    return remember(this.scales, species.id, () => new ConditionScale(species));
  }

  duel(a: ConditionScale, b: ConditionScale): DuelTable {
    const known = this.duels.get(a)?.get(b);
    if (known) return known;
    const table = new DuelTable(a, b);
    // The many casts of a league may need more tables than fit. They then start afresh.
    if ((this.numbers += table.rows.length) > 2 * MOST_NUMBERS) {
      this.duels.clear();
      this.numbers = table.rows.length;
    }
    remember(this.duels, a, () => new Map<ConditionScale, DuelTable>()).set(b, table);
    return table;
  }
}

export function speciesIn(lineup: readonly CreatureState[]): Species[] {
  return [...new Map(lineup.map(({ species }) => [species.id, species])).values()];
}

function isSolvable({ abilities }: Species): boolean {
  return abilitiesIn(abilities).every(([id]) => ABILITIES[id].isSolvable);
}

/** Whether the tables for every pairing can be had at all, and quickly or with `share` of that effort. */
export function tablesAreAffordable(lineups: Lineups, share: number = 1): boolean {
  const rivals = speciesIn(lineups.b);
  if (![...speciesIn(lineups.a), ...rivals].every(isSolvable)) return false;
  const total = (cost: (a: Species, b: Species) => number): number =>
    sum(speciesIn(lineups.a), (a) => sum(rivals, (b) => cost(a, b)));
  return total(numbersFor) <= MOST_NUMBERS && total(workFor) <= MOST_WORK * share;
}

function numbersFor(a: Species, b: Species): number {
  return rungCount(a) * rungCount(b) * (rungCount(a) + rungCount(b));
}

export function workFor(a: Species, b: Species): number {
  return (
    numbersFor(a, b) * woundCount(a, b) * woundCount(b, a) + STRIKE_WORK * (rollCount(a, b) + rollCount(b, a))
  );
}

function woundCount(attacker: Species, defender: Species): number {
  const [striker, struck] = [createCreature(attacker), createCreature(defender)];
  const hardest = highestRoll(attacker.attack) + striker.attackBonus(struck) - striker.armorOf(struck);
  return 2 + Math.max(0, Math.min(hardest, rungCount(defender) / 2));
}

function rollCount(attacker: Species, defender: Species): number {
  const totals = (roll: DiceSum): number => Math.max(1, mostPips(roll));
  const defenses = defender.abilities.mob ? diceCount(defender.defense) : 1;
  return totals(attacker.attack) * (totals(defender.defense) * defenses + 10 * rungCount(defender));
}
