import { computerMove, questionFor } from '../../analysis/draft/computer';
import { beastsIn } from '../../arena/bestiary';
import { actionsAt } from '../../arena/draft/commands';
import type { DraftEvent } from '../../arena/draft/events';
import { reduceSeries, startSeries, type Step } from '../../arena/draft/rules';
import { namesOf, type Player, scoreOf, type Series, winnerOf } from '../../arena/draft/series';
import type { Both } from '../../arena/species';
import { BESTIARY } from '../../content/bestiary/index';
import { TERMS } from '../../content/bestiary/terms';
import type { Frame } from '../../core/moment';
import type { DraftMoment } from '../../text/draft/json';
import { draftNarrator } from '../../text/draft/narrator';
import { seated } from '../../text/draft/players';
import type { Game, Setup } from '../game';
import { diff } from '../patch';

export interface DraftSetup extends Setup {
  readonly players?: Partial<Both<Player>>;
}

export const draft: Game<Frame<Series>, DraftEvent, DraftSetup> = {
  id: 'draft',
  family: 'draft',
  engine: 'draft',
  name: 'Draft',
  label: 'Draft',
  note: 'Outbuy and outguess a friend or the computer',
  narrator: draftNarrator,
  start({ seed, players }) {
    const content = { edition: BESTIARY.edition, beasts: beastsIn(BESTIARY), terms: TERMS };
    return draftMoment(null, startSeries(content, seated(players), seed));
  },
  play: ({ state }, command) => draftMoment(command, reduceSeries(state, command)),
  playsItself: ({ state }) => questionFor(state) !== undefined,
  ownMove({ state }) {
    const question = questionFor(state);
    return question && computerMove(question);
  },
  end({ state }) {
    const [result, { a, b }] = [winnerOf(state), scoreOf(state)];
    return result && { result, score: Math.max(a, b) };
  },
  setupOf: ({ seed }, opening) => opening && { seed, players: opening.state.players },
  teamsIn: ({ state }) => Object.values(namesOf(state)),
  write: ({ command, events, frame }, previous) => ({
    action: command,
    events,
    patch: diff(previous, frame),
  }),
  reader: async () => (await import('./reader')).draftReader,
};

function draftMoment(command: string | null, { series, events }: Step): DraftMoment {
  return { command, events, frame: { state: series, actions: actionsAt(series) } };
}
