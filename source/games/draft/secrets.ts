import type { DraftEvent } from '../../arena/draft/rules';
import { tableOf } from '../../arena/draft/series';
import type { DiceState } from '../../core/dice';
import { type DraftMoment, publicCommand } from '../../text/draft/narrator';

const HIDDEN_SEED = 'hidden';
const NO_DICE: DiceState = [0, 0, 0, 0];

/** A moment as it may leave the host's machine: with no seed, dice or sealed order, but in the shape of any other. */
export function withoutSecrets(moment: DraftMoment): DraftMoment {
  const { state, actions } = moment.frame;
  return {
    command: publicCommand(moment),
    events: moment.events.map(withoutDice),
    frame: { state: { ...tableOf(state), seed: HIDDEN_SEED, dice: NO_DICE, sealed: null }, actions },
  };
}

function withoutDice(event: DraftEvent): DraftEvent {
  if (event.type !== 'match') return event;
  const rounds = event.rounds.map(({ events, change }) => ({ events, change: { ...change, dice: NO_DICE } }));
  return { ...event, rounds };
}
