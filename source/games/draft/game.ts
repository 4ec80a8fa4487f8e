import { computerMove, computerViewOf } from '../../analysis/draft/computer';
import { type Listing, listingsIn } from '../../arena/bestiary';
import { actionsAt } from '../../arena/draft/choices';
import { type DraftEvent, reduceSeries, type SeriesStep, startSeries } from '../../arena/draft/rules';
import { namesOf, type Player, scoreOf, type Series, winnerOf } from '../../arena/draft/series';
import type { Both } from '../../arena/species';
import { BESTIARY, DRAFT_TERMS } from '../../content/bestiary/index';
import type { Frame } from '../../core/moment';
import { type DraftMoment, draftNarrator } from '../../text/draft/narrator';
import { seated } from '../../text/draft/table';
import type { Game, Setup } from '../game';
import { diff } from '../patch';

export interface DraftSetup extends Setup {
  readonly players?: Partial<Both<Player>>;
  /** All that the market is dealt from, if that is not just the bestiary. */
  readonly listings?: readonly Listing[];
}

export const draft: Game<Frame<Series>, DraftEvent, DraftSetup> = {
  id: 'draft',
  family: 'draft',
  engine: 'draft',
  name: 'Draft',
  label: 'Draft',
  note: 'Outbuy and outguess a friend or the computer',
  narrator: draftNarrator,
  start({ seed, players, listings = listingsIn(BESTIARY) }) {
    const content = { edition: BESTIARY.edition, beasts: listings, terms: DRAFT_TERMS };
    return draftMoment(null, startSeries(content, seated(players), seed));
  },
  play: ({ state }, command) => draftMoment(command, reduceSeries(state, command)),
  playsItself: ({ state }) => computerViewOf(state) !== undefined,
  ownMove({ state }) {
    const question = computerViewOf(state);
    return question && computerMove(question);
  },
  end({ state }) {
    const [result, { a, b }] = [winnerOf(state), scoreOf(state)];
    return result && { result, score: Math.max(a, b) };
  },
  setupOf({ seed }, opening) {
    if (!opening) return undefined;
    const { players, content } = opening.state;
    return {
      seed,
      players,
      listings: content.beasts.some(({ isOwn }) => isOwn) ? content.beasts : undefined,
    };
  },
  teamsIn: ({ state }) => Object.values(namesOf(state)),
  write: ({ command, events, frame }, previous) => ({
    action: command,
    events,
    patch: diff(previous, frame),
  }),
  reader: async () => (await import('./reader')).draftReader,
};

function draftMoment(command: string | null, { series, events }: SeriesStep): DraftMoment {
  return { command, events, frame: { state: series, actions: actionsAt(series) } };
}
