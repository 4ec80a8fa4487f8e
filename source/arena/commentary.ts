import type { Exchange } from './duel';
import type { ExchangeEvent, RoundEvent } from './events';
import { both, TEAMS } from './species';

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

function toEvent({ blows, before, after }: Exchange): ExchangeEvent {
  return {
    type: 'exchange',
    blows,
    after: both((team) => ({ strength: after[team].strength, full: after[team].fullStrength })),
    revived: TEAMS.filter((team) => after[team].condition.revived !== before[team].condition.revived),
  };
}
