import type { Teams } from '../../arena/species';
import { playRound, type Round, verdictOf } from '../../arena/tournament';
import { clamp } from '../../core/lists';
import type { Journal } from '../../storage/journal';
import { freshSeed } from '../../storage/seeds';
import { enterTournament, latestState, recordRound, type Tournament } from '../../storage/tournament-game';
import { describeRound } from '../../text/arena/rounds';
import type { Navigation } from './navigation';
import type { Enrolment, Store, Watch } from './state';

/** Skipping a huge tournament goes in slices, so that keys are heard in between. */
const SLICE_MS = 25;

export interface TournamentActions {
  readonly setUp: (enrolment?: Partial<Enrolment>) => void;
  readonly enrol: (changes: Partial<Enrolment>) => void;
  readonly unenrol: () => void;
  /** Without a journal, a replay from the start. */
  readonly watchTournament: (tournament: Tournament & { readonly journal?: Journal }) => void;
  readonly newTournament: (teams: Teams, seed?: string) => void;
  /** Shows this many messages, playing as many rounds as that takes. */
  readonly seek: (cursor: number) => void;
}

function withRounds(watch: Watch, added: readonly Round[]): Watch {
  const [log, roundEnds] = [[...watch.log], [...watch.roundEnds]];
  for (const { events } of added) roundEnds.push(log.push(...describeRound(events)));
  return { ...watch, rounds: [...watch.rounds, ...added], log, roundEnds };
}

function playOn(watch: Watch, journal: Journal, messages: number): Watch {
  const added: Round[] = [];
  const deadline = performance.now() + SLICE_MS;
  for (
    let state = latestState(watch), needed = messages;
    needed > 0 && !verdictOf(state) && performance.now() < deadline;
  ) {
    const round = playRound(state);
    recordRound(journal, round);
    added.push(round);
    [state, needed] = [round.state, needed - round.events.length];
  }
  return added.length > 0 ? withRounds(watch, added) : watch;
}

export function tournamentActions(
  { getState, setState }: Store,
  { enter, back }: Navigation,
): TournamentActions {
  const watchTournament: TournamentActions['watchTournament'] = (tournament) => {
    enter({ screen: 'tournament' });
    const watch = withRounds(
      { ...tournament, rounds: [], log: [], roundEnds: [], cursor: 0 },
      tournament.rounds,
    );
    setState({
      watch: { ...watch, cursor: watch.journal ? watch.log.length : 0 },
      warning: watch.journal?.warning,
    });
  };

  return {
    watchTournament,
    newTournament: (teams, seed = freshSeed()) =>
      watchTournament(enterTournament(teams, seed, getState().save)),
    setUp(enrolment) {
      enter({ screen: 'setup' });
      setState({ enrolment: { seed: freshSeed(), entries: [], ...enrolment } });
    },
    enrol: (changes) =>
      setState(({ enrolment }) => ({ enrolment: { ...enrolment, ...changes, previous: enrolment } })),
    unenrol() {
      const { previous } = getState().enrolment;
      setState({ enrolment: previous ?? { seed: freshSeed(), entries: [] } });
      if (!previous) back();
    },
    seek(cursor) {
      const { watch: before } = getState();
      if (!before) return;
      const watch = before.journal ? playOn(before, before.journal, cursor - before.log.length) : before;
      setState({
        watch: { ...watch, cursor: clamp(cursor, 0, watch.log.length) },
        warning: watch.journal?.warning,
      });
    },
  };
}
