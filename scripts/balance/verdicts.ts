type Verdict = 'useless' | 'always right' | '';
export type Judge = (relativeGain: number, ...shares: number[]) => Verdict;

/** A relic's gain, as a multiple of the middle relic's. */
const LEAST_GAIN = 0.25;
const MOST_GAIN = 2.5;
/** The share of its offers in which a relic is taken. */
const MOST_TAKEN = 0.9;
/** Of the turns in which a skill can be paid for, the share in which it is the best choice. */
const LEAST_USED = 0.05;
const MOST_USED = 0.75;

export function verdictOnRelic(relativeGain: number, taken: number): Verdict {
  if (relativeGain > MOST_GAIN || taken > MOST_TAKEN) return 'always right';
  return relativeGain >= LEAST_GAIN ? '' : 'useless';
}

export function verdictOnSkill(relativeGain: number, used: number, onBosses: number): Verdict {
  if (relativeGain > MOST_GAIN || Math.max(used, onBosses) > MOST_USED) return 'always right';
  return used >= LEAST_USED ? '' : 'useless';
}
