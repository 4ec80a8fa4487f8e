import { withCommas } from './words';

/** How a dungeon went for the sender of its challenge code. */
export interface Challenge {
  readonly result: 'won' | 'lost' | 'unfinished';
  readonly score: number | null;
  readonly assisted?: boolean;
}

function describeResult({ result, score, assisted }: Challenge): string {
  const outcome =
    score === null
      ? 'had not finished'
      : `${result === 'won' ? 'won' : 'fell'} with a score of ${withCommas(score)}`;
  return assisted ? `${outcome} (assisted)` : outcome;
}

export function describeChallenge(sender: Challenge): string {
  return `A challenge: the sender ${describeResult(sender)}.`;
}

/** A win beats a loss, whatever the scores. */
export function compareResults(own: Challenge, sender: Challenge): string {
  const lead =
    Number(own.result === 'won') - Number(sender.result === 'won') || (own.score ?? 0) - (sender.score ?? 0);
  const verdict = lead > 0 ? 'Challenge won' : lead < 0 ? 'Challenge lost' : 'Challenge tied';
  return `${sender.score === null ? 'Challenge' : verdict}: you ${describeResult(own)}; the sender ${describeResult(sender)}.`;
}
