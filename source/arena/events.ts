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

export interface DuelEvent {
  readonly type: 'duel';
  readonly round: number;
  readonly fighters: Both<{ readonly name: string; readonly species: string }>;
}

export interface ExchangeEvent {
  readonly type: 'exchange';
  readonly blows: Both<Blow>;
  readonly after: Both<Gauge>;
  readonly revived: readonly Team[];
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
