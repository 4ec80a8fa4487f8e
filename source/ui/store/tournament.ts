import type { RoundEvent } from '../../arena/events';
import type { Matchup } from '../../arena/species';
import { headsOf, type Round, type Tournament } from '../../arena/tournament';
import { clamp } from '../../core/lists';
import { tournament as game, type TournamentFrame } from '../../games/tournament/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { mergeRuns, tellEvents } from '../../text/arena/blows';
import type { Navigation } from './navigation';
import type { Store, Viewing } from './state';

/** Skipping a huge tournament goes in slices, so that keys are heard in between. */
const SLICE_MS = 25;

export type TournamentRun = Run<TournamentFrame, RoundEvent>;

export interface TournamentActions {
  /** Without a run, a replay from the start. */
  readonly watchTournament: (tournament: Tournament & { readonly run?: TournamentRun }) => void;
  /** Puts a match of a larger game into the store, or takes it out, and leaves that game open. */
  readonly spectate: (match: Tournament | undefined) => void;
  readonly watchLive: (run: TournamentRun) => void;
  readonly newTournament: (matchup: Matchup, seed?: string) => void;
  /** Shows this many events, playing as many rounds as that takes. */
  readonly seek: (cursor: number) => void;
}

function withRounds(watch: Viewing, added: readonly Round[]): Viewing {
  const [rounds, log] = [[...watch.rounds], [...watch.log]];
  const [roundEnds, logEnds] = [[...watch.roundEnds], [...watch.logEnds]];
  for (const round of added) {
    const fighters = headsOf(rounds.at(-1)?.state ?? watch.start);
    logEnds.push(log.push(...mergeRuns(tellEvents(round.events, fighters, watch.names))));
    roundEnds.push(eventsIn({ roundEnds }) + round.events.length);
    rounds.push(round);
  }
  return { ...watch, rounds, log, roundEnds, logEnds };
}

export function eventsIn({ roundEnds }: Pick<Viewing, 'roundEnds'>): number {
  return roundEnds.at(-1) ?? 0;
}

function fromTheStart(tournament: Tournament): Viewing {
  return withRounds(
    { ...tournament, rounds: [], log: [], roundEnds: [], logEnds: [], cursor: 0 },
    tournament.rounds,
  );
}

function playOn(watch: Viewing, run: TournamentRun, events: number): Viewing {
  const deadline = performance.now() + SLICE_MS;
  let needed = events;
  if (needed > 0)
    run.playOwnMoves((round) => (needed -= round.events.length) <= 0 || performance.now() > deadline);
  const added = run.moment.frame.state.rounds.slice(watch.rounds.length);
  return added.length > 0 ? withRounds(watch, added) : watch;
}

export function tournamentActions({ getState, setState }: Store, { enter }: Navigation): TournamentActions {
  const watchTournament: TournamentActions['watchTournament'] = (tournament) => {
    enter({ screen: 'tournament' });
    const watch = fromTheStart(tournament);
    setState({
      watch: { ...watch, cursor: watch.run ? eventsIn(watch) : 0 },
      warning: watch.run?.warning,
    });
  };

  const watchLive = (run: TournamentRun): void => watchTournament({ ...run.moment.frame.state, run });
  return {
    watchTournament,
    watchLive,
    spectate: (match) => setState({ watch: match && fromTheStart(match) }),
    newTournament: ({ teams, names }, seed = freshSeed()) =>
      watchLive(Run.start(game, { seed, teams, names }, getState().save)),
    seek(cursor) {
      const { watch: before, play } = getState();
      if (!before) return;
      const watch = before.run ? playOn(before, before.run, cursor - eventsIn(before)) : before;
      setState({
        watch: { ...watch, cursor: clamp(cursor, 0, eventsIn(watch)) },
        warning: (watch.run ?? play?.run)?.warning,
      });
    },
  };
}
