import type { Teams } from '../../source/arena/species';

// The tournament stated a second time, over the joint state of both lineups. It shares no code with the solver.

/** The chance of each roll, with the smallest `lost` dice left out. */
function totals({ dice, bonus }, lost = 0): [number, number][] {
  const sizes = dice.flatMap(({ count, sides }) => Array(count).fill(sides)).sort((x, y) => x - y);
  let ways = [bonus];
  for (const sides of sizes.slice(lost))
    ways = ways.flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1));
  const result = new Map<number, number>();
  for (const roll of ways.map((total) => Math.max(0, total)))
    result.set(roll, (result.get(roll) ?? 0) + 1 / ways.length);
  return [...result];
}

/** The chance of each damage; Infinity is a glare. */
function damages({ species: attacker, ...state }, { species: defender, strength, full }) {
  const { aim = 0, pierce = 0, sting = 0, slayer = 0, rage = Infinity } = attacker.abilities;
  const charm = Math.max(0, (defender.abilities.charm ?? 0) - aim) / 100;
  const armor = Math.max(0, defender.armor - pierce);
  const bonus = (defender.strength >= 18 ? slayer : 0) + Math.floor((state.full - state.strength) / rage);
  const lostDice = defender.abilities.mob ? Math.floor((full - strength) / defender.abilities.mob) : 0;
  const result = new Map([[0, charm]]);
  for (const [attack, p] of totals(attacker.attack)) {
    for (const [defense, q] of totals(defender.defense, lostDice)) {
      const dealt = Math.min(
        defender.abilities.ward ?? Infinity,
        Math.max(sting, attack + bonus - defense - armor),
      );
      const damage = attack >= attacker.abilities.glare ? Infinity : dealt;
      result.set(damage, (result.get(damage) ?? 0) + (1 - charm) * p * q);
    }
  }
  return result;
}

function hurt(fighter, damage: number, dealt: number) {
  const strength = fighter.strength - (dealt === Infinity && damage < Infinity ? 0 : damage);
  if (strength > 0 || !fighter.revive) return { ...fighter, strength: Math.max(0, strength) };
  return { ...fighter, strength: fighter.revive, full: fighter.revive, revive: 0 };
}

export function bruteForce(teams: Teams) {
  const known = new Map();
  const mix = (parts) =>
    [0, 1, 2].map((result) => parts.reduce((total, [chance, odds]) => total + chance * odds[result], 0));
  const rejoined = ([head, ...rest], roll: number) =>
    head.strength > 0
      ? [
          ...rest,
          {
            ...head,
            strength: Math.min(
              head.full,
              head.strength +
                Math.floor(((head.full - head.strength) * roll) / 10) +
                (head.species.abilities.regenerate ?? 0),
            ),
          },
        ]
      : rest;

  function solve(a, b) {
    if (a.length === 0 || b.length === 0)
      return [Number(a.length > 0), Number(b.length > 0), Number(a.length === b.length)];
    const key = [a, b]
      .map((lineup) => lineup.map(({ species, strength, revive }) => [species.id, strength, revive]))
      .join('|');
    if (!known.has(key))
      known.set(key, a[0].strength > 0 && b[0].strength > 0 ? exchange(a, b) : recover(a, b));
    return known.get(key);
  }

  function recover(a, b) {
    return mix(
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((roll) => [0.1, solve(rejoined(a, roll), rejoined(b, roll))]),
    );
  }

  function exchange([x, ...restA], [y, ...restB]) {
    const [onX, onY] = [damages(y, x), damages(x, y)];
    const quiet = onX.get(0) * onY.get(0);
    let tries = 0;
    for (let earlier = 0; earlier < 100; earlier++) tries += quiet ** earlier;
    const eventful = [...onX].flatMap(([toX, p]) =>
      [...onY]
        .filter(([toY]) => toX + toY > 0)
        .map(([toY, q]) => [
          tries * p * q,
          solve([hurt(x, toX, toY), ...restA], [hurt(y, toY, toX), ...restB]),
        ]),
    );
    return mix([...eventful, [quiet ** 100, solve(restA, restB)]]);
  }

  const [lineupA, lineupB] = [teams.a, teams.b].map((team) =>
    team.map(({ species }) => ({
      species,
      strength: species.strength,
      full: species.strength,
      revive: species.abilities.revive ?? 0,
    })),
  );
  const [a, b, draw] = solve(lineupA, lineupB);
  return { a, b, draw };
}
