// The optional fields are missing from rounds that an older version stored.
import { diceCount } from '../core/dice-sum';
import type { Creature } from './creature';
import type { Blow, Exchange } from './duel';
import { type Both, type Team, TEAMS } from './species';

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
  /** The name of the fighter's species; `type` is the id. */
  readonly species: string;
  readonly type?: string;
  readonly gauge?: Gauge;
}

/** A fighter that still stands, with fewer defense dice than before. */
interface LostDice {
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
  /** Missing unless a fighter lost dice. */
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

/** Custom creatures can trade thousands of blows; past this many, only the last is reported. */
const REPORTED_EXCHANGES = 60;

/** Turns the exchanges of one duel into a bounded list of events. */
export class Commentary {
  private readonly opening: Exchange[] = [];
  private last: Exchange | undefined;
  private omitted = 0;

  readonly watch = (exchange: Exchange): void => {
    if (this.opening.length < REPORTED_EXCHANGES) {
      this.opening.push(exchange);
      return;
    }
    if (this.last) this.omitted++;
    this.last = exchange;
  };

  get events(): RoundEvent[] {
    const events: RoundEvent[] = this.opening.map(toEvent);
    if (this.omitted > 0) events.push({ type: 'omitted', exchanges: this.omitted });
    if (this.last) events.push(toEvent(this.last));
    return events;
  }
}

export function gaugeOf({ strength, fullStrength }: Creature): Gauge {
  return { strength, full: fullStrength };
}

/** Shared, since a long tournament keeps some 30,000 exchanges and few of them raise anybody. */
const NOBODY: readonly Team[] = [];

function toEvent(exchange: Exchange): ExchangeEvent {
  const { blows, before, after } = exchange;
  const hasRisen = (team: Team): boolean => after[team].condition.revived !== before[team].condition.revived;
  const event: ExchangeEvent = {
    type: 'exchange',
    blows,
    after: { a: gaugeOf(after.a), b: gaugeOf(after.b) },
    revived: hasRisen('a') || hasRisen('b') ? TEAMS.filter(hasRisen) : NOBODY,
  };
  const [ofA, ofB] = [diceLostBy('a', exchange), diceLostBy('b', exchange)];
  return ofA || ofB ? { ...event, lostDice: [ofA, ofB].filter((loss) => loss !== undefined) } : event;
}

function diceLostBy(team: Team, { before, after }: Exchange): LostDice | undefined {
  if (after[team] === before[team] || after[team].hasFallen) return undefined;
  const left = diceCount(after[team].defenseDice());
  const lost = diceCount(before[team].defenseDice()) - left;
  return lost > 0 ? { team, lost, left } : undefined;
}
