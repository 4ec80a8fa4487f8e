import type { Both, Team } from '../species';
import type { Round, Verdict } from '../tournament';

export interface MatchEvent {
  readonly type: 'match';
  readonly number: number;
  readonly lineups: Both<readonly string[]>;
  readonly rounds: readonly Omit<Round, 'state'>[];
  readonly winner: Verdict;
  readonly score: Both<number>;
}

export type DraftEvent =
  | { readonly type: 'started'; readonly opener: Team }
  | { readonly type: 'bought'; readonly team: Team; readonly creature: string; readonly price: number }
  | { readonly type: 'short'; readonly team: Team; readonly fighters: number }
  | { readonly type: 'ordered'; readonly team: Team }
  | MatchEvent
  | { readonly type: 'consoled'; readonly team: Team; readonly gold: number }
  | { readonly type: 'retired'; readonly team: Team; readonly creature: string; readonly price: number }
  | { readonly type: 'kept'; readonly team: Team; readonly creatures: readonly string[] }
  | { readonly type: 'over'; readonly winner: Verdict };
