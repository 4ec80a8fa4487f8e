// The optional fields are missing from rounds that an older version stored.
import type { Both, Team } from './species';
import type { Blow } from './strike';

export interface Gauge {
  readonly strength: number;
  readonly full: number;
}

interface Duellist {
  readonly name: string;
  readonly type: string;
  readonly before: number;
  readonly after: number;
}

interface Newcomer {
  readonly name: string;
  /** The name of its species; `type` is the id. */
  readonly species: string;
  readonly type?: string;
  readonly gauge?: Gauge;
}

/** A fighter that still stands, with fewer defense dice than before. */
export interface LostDice {
  readonly team: Team;
  readonly lost: number;
  readonly left: number;
}

export interface DuelEvent {
  readonly type: 'duel';
  readonly round: number;
  readonly fighters: Both<Newcomer>;
}

export interface ExchangeEvent {
  readonly type: 'exchange';
  readonly blows: Both<Blow>;
  readonly after: Both<Gauge>;
  readonly revived: readonly Team[];
  /** Only where some were. */
  readonly lostDice?: readonly LostDice[];
}

export interface ResultEvent {
  readonly type: 'result';
  readonly round: number;
  readonly winner: Team | 'tie';
  readonly recovered: number;
  readonly a: Duellist;
  readonly b: Duellist;
}

export type RoundEvent =
  DuelEvent | ExchangeEvent | { readonly type: 'omitted'; readonly exchanges: number } | ResultEvent;
