import type { RoundEvent } from '../../arena/events';
import type { Tournament } from '../../arena/progress';
import type { Matchup } from '../../arena/species';
import type { Round } from '../../arena/tournament';
import { clamp } from '../../core/lists';
import { tournament as game, type TournamentFrame } from '../../games/tournament/game';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { describeRound } from '../../text/arena/rounds';
import type { Navigation } from './navigation';
import type { Store, Watch } from './state';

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
  /** Shows this many messages, playing as many rounds as that takes. */
  readonly seek: (cursor: number) => void;
}

function withRounds(watch: Watch, added: readonly Round[]): Watch {
  const [log, roundEnds] = [[...watch.log], [...watch.roundEnds]];
  for (const { events } of added) roundEnds.push(log.push(...describeRound(events, watch.names)));
  return { ...watch, rounds: [...watch.rounds, ...added], log, roundEnds };
}

function fromTheStart(tournament: Tournament): Watch {
  return withRounds({ ...tournament, rounds: [], log: [], roundEnds: [], cursor: 0 }, tournament.rounds);
}

function playOn(watch: Watch, run: TournamentRun, messages: number): Watch {
  const deadline = performance.now() + SLICE_MS;
  for (let needed = messages; needed > 0 && run.ownMove && performance.now() < deadline;)
    needed -= run.play(run.ownMove)?.events.length ?? 0;
  const added = run.moment.frame.state.rounds.slice(watch.rounds.length);
  return added.length > 0 ? withRounds(watch, added) : watch;
}

export function tournamentActions({ getState, setState }: Store, { enter }: Navigation): TournamentActions {
  const watchTournament: TournamentActions['watchTournament'] = (tournament) => {
    enter({ screen: 'tournament' });
    const watch = fromTheStart(tournament);
    setState({
      watch: { ...watch, cursor: watch.run ? watch.log.length : 0 },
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
      const watch = before.run ? playOn(before, before.run, cursor - before.log.length) : before;
      setState({
        watch: { ...watch, cursor: clamp(cursor, 0, watch.log.length) },
        warning: (watch.run ?? play?.run)?.warning,
      });
    },
  };
}
