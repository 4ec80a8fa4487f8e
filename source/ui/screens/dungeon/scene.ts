import type { Moment } from '../../../storage/dungeon-game';
import { whereabouts } from '../../../text/dungeon/ending';
import { describeParty, explain } from '../../../text/dungeon/explain';
import { capitalised, type Message } from '../../../text/words';
import { useFlash } from '../../components/timers';
import { NOBODY, type Struck, struckBy } from '../../draw/combatants';
import type { Bindings } from '../../keys/commands';
import { actions } from '../../store/store';

/** What the views of a dungeon draw, in play and in a replay alike. */
export interface Scene {
  readonly moment: Moment;
  readonly log: readonly Message[];
  /** How much of the log has happened by now. */
  readonly logLength: number;
}

export function useStruck({ events }: Moment): Struck {
  const hasBlows = events.some(({ type }) => type === 'attack' || type === 'trap');
  return useFlash(hasBlows ? events : undefined) ? struckBy(events) : NOBODY;
}

export function headingOf({ moment }: Scene): { title: string; status: string } {
  const { state } = moment.frame;
  const title = state.fight
    ? `Fight · Round ${state.fight.round}`
    : `${state.campaign ? capitalised(state.rules) : 'Dungeon'} · ${whereabouts(state)}`;
  return { title, status: `Treasure ${state.party.treasure} · Seed ${state.seed}` };
}

/** The pages that can be opened at any time. */
export function sheetBindings({ moment, log, logLength }: Scene): Bindings {
  const { state } = moment.frame;
  return {
    explain: () => actions.showSheet({ title: 'Explained', messages: explain(state) }),
    party: () => actions.showSheet({ title: 'Party', messages: describeParty(state) }),
    messages: () =>
      actions.showSheet({ title: 'Messages', messages: log.slice(0, logLength), startAtEnd: true }),
  };
}
