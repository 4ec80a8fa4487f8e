import { at, remember, sum } from '../../source/core/lists';

/** The gifts are drawn independently, so the fit settles in a few. */
const PASSES = 30;

export interface Sample {
  readonly given: readonly string[];
  readonly result: number;
}

export interface Gain {
  readonly gain: number;
  /** Either way, at 95% confidence. */
  readonly margin: number;
}

/** What each gift adds to the result: a least-squares fit, so that the other gifts of a game don't blur it. */
export function gainsOf(samples: readonly Sample[]): Map<string, Gain> {
  const holders = new Map<string, number[]>();
  samples.forEach(({ given }, game) => given.forEach((id) => remember(holders, id, () => []).push(game)));
  const gains = new Map<string, number>();
  const unexplained = samples.map(({ result }) => result);
  const total = (): number => sum(unexplained, (rest) => rest);

  for (let pass = 0; pass < PASSES; pass++)
    for (const [id, games] of holders) {
      const own = sum(games, (game) => at(unexplained, game));
      const lead = own / games.length - (total() - own) / Math.max(1, samples.length - games.length);
      gains.set(id, (gains.get(id) ?? 0) + lead);
      for (const game of games) unexplained[game] = at(unexplained, game) - lead;
    }

  const mean = total() / samples.length;
  const variance = sum(unexplained, (rest) => (rest - mean) ** 2) / (samples.length - holders.size - 1);
  const marginOf = (games: number): number =>
    1.96 * Math.sqrt(variance * (1 / games + 1 / (samples.length - games)));
  return new Map(
    [...holders].map(([id, games]) => [id, { gain: gains.get(id) ?? 0, margin: marginOf(games.length) }]),
  );
}
