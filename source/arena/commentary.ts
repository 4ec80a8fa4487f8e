import { diceCount } from '../core/dice-sum';
import type { Creature } from './creature';
import type { Exchange } from './duel';
import type { ExchangeEvent, Gauge, LostDice, ReportedBlow, RoundEvent } from './events';
import { both, rivalOf, type Team, TEAMS } from './species';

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

function toEvent(exchange: Exchange): ExchangeEvent {
  const { before, after } = exchange;
  const lostDice = TEAMS.flatMap((team): LostDice[] => {
    const left = diceCount(after[team].defenseDice());
    const lost = diceCount(before[team].defenseDice()) - left;
    return lost > 0 && !after[team].hasFallen ? [{ team, lost, left }] : [];
  });
  return {
    type: 'exchange',
    blows: both((team) => blowBy(team, exchange)),
    after: both((team) => gaugeOf(after[team])),
    revived: TEAMS.filter((team) => after[team].condition.revived !== before[team].condition.revived),
    ...(lostDice.length > 0 && { lostDice }),
  };
}

function blowBy(team: Team, { blows, rolls, before }: Exchange): ReportedBlow {
  const { armor } = before[rivalOf(team)].species;
  return { ...blows[team], ...(rolls[team] && { rolls: { ...rolls[team], armor } }) };
}
