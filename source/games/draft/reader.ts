import { count, dice, exactly, parsedOnce, seed, shortText, wholeFrom } from '../../core/schemas';
import { forBoth, round, species, team, verdict } from '../tournament/schemas';
import { actionsAt } from '../../arena/draft/choices';
import { type DraftEvent, tournamentOf } from '../../arena/draft/rules';
import {
  DRAFT_PHASES,
  type DraftContent,
  listingOf,
  PLAYER_KINDS,
  type Series,
} from '../../arena/draft/series';
import * as z from 'zod/mini';
import type { Frame } from '../../core/moment';
import type { Reader } from '../game';
import { patchReader } from '../patch-reader';

/** Every order of a team is listed, and the computer tries every way to buy from the market. */
const MOST = { team: 5, market: 9 };

const fighters = z.array(shortText).check(z.maxLength(MOST.team));

const content = exactly<DraftContent>()(
  z.object({
    edition: count,
    beasts: z.array(z.object({ species, price: count, reason: shortText, chances: z.array(z.number()) })),
    terms: z.object({
      teamSize: wholeFrom(1, MOST.team),
      marketSize: wholeFrom(1, MOST.market),
      purse: count,
      kept: count,
      consolation: count,
      winsNeeded: wholeFrom(1, 9),
      mostMatches: count,
    }),
  }),
);

const state = z.object({
  seed,
  content: parsedOnce(content),
  players: forBoth(z.object({ kind: z.enum(PLAYER_KINDS), name: shortText })),
  phase: z.enum(DRAFT_PHASES),
  turn: z.nullable(team),
  opener: team,
  market: z.array(shortText).check(z.maxLength(MOST.market)),
  gold: forBoth(count),
  teams: forBoth(fighters),
  results: z.array(verdict),
  sealed: z.nullable(fighters),
  dice,
});

const event = exactly<DraftEvent>()(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('started'), opener: team }),
    z.object({ type: z.literal('bought'), team, creature: shortText, price: count }),
    z.object({ type: z.literal('short'), team, fighters: count }),
    z.object({ type: z.literal('ordered'), team }),
    z.object({
      type: z.literal('match'),
      number: count,
      lineups: forBoth(fighters),
      rounds: z.array(round).check(z.minLength(1)),
      winner: verdict,
      score: forBoth(count),
    }),
    z.object({ type: z.literal('consoled'), team, gold: count }),
    z.object({ type: z.literal('retired'), team, creature: shortText, price: count }),
    z.object({ type: z.literal('kept'), team, creatures: fighters }),
    z.object({ type: z.literal('over'), winner: verdict }),
  ]),
);

const records = patchReader(
  exactly<Frame<Series>>()(z.object({ state, actions: z.array(shortText) })),
  event,
  {},
);

/** Besides its shape, a record must name only creatures that the series has, and offer only what can be done. */
export const draftReader: Reader<Frame<Series>, DraftEvent> = {
  read(...record) {
    const entry = records.read(...record);
    const { events, frame } = entry.moment;
    const { market, teams, sealed } = frame.state;
    const named = events.flatMap((each) =>
      'creature' in each ? each.creature : 'creatures' in each ? each.creatures : [],
    );
    for (const type of [...market, ...teams.a, ...teams.b, ...(sealed ?? []), ...named])
      listingOf(frame.state, type);
    for (const each of events) if (each.type === 'match') tournamentOf(frame.state, each);
    if (frame.actions.join() !== actionsAt(frame.state).join())
      throw new RangeError('commands that are not legal');
    return entry;
  },
};
