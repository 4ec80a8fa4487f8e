import { type ReactElement, useMemo, useState } from 'react';
import type { LeagueWithOdds } from '../../../analysis/odds/forecast';
import { isDecided, playMatch } from '../../../arena/league';
import type { Tournament } from '../../../arena/tournament';
import { at, clamp } from '../../../core/lists';
import type { Bindings } from '../../../flows/commands';
import { finished, type FinishedGame, saveStandings, shareStep } from '../../../flows/play';
import type { LeagueFrame } from '../../../games/league/game';
import { lastFrame } from '../../../storage/recording';
import { rowIllustration } from '../../graphics/illustrations';
import { creatureSprite } from '../../graphics/sprites';
import { usePlayback, useTimeout } from '../../kit/timers';
import { actions } from '../../store/store';
import type { GameScreens } from '../games';
import { Match } from '../tournament/tournament';
import { StandingsScreen } from './table';
import { TeamScreen } from './team';

export const leagueScreens: GameScreens = {
  portrait: (first) =>
    rowIllustration(
      'arena',
      (first as LeagueFrame).state.squads.map(({ entries }) => creatureSprite(at(entries, 0).species)),
      'trophy',
    ),
  Play: ({ game }): ReactElement => (
    <LeagueScreen
      stored={(game.moment.frame as LeagueFrame).state}
      recording={finished(game.run).recording}
      isLive
    />
  ),
  Replay: ({ recording }): ReactElement => (
    <LeagueScreen
      stored={(lastFrame(recording) as LeagueFrame).state}
      recording={() => recording}
      isLive={false}
    />
  ),
};

interface Props {
  /** As far as it has been played. */
  readonly stored: LeagueWithOdds;
  /** Whether more matches may be played. */
  readonly isLive: boolean;
  readonly recording: FinishedGame['recording'];
}

/** At normal speed a league takes about this long, within these bounds for a match. */
const PACE_MS = { league: 40_000, least: 150, most: 1500 };

/** The table as it fills, and from there a team's matches and any match on the stage. */
function LeagueScreen({ stored, isLive, recording }: Props): ReactElement {
  const { fixtures } = stored;
  const last = isLive ? fixtures.length : stored.results.length;
  const [shown, setShown] = useState(isLive ? stored.results.length : 0);
  const league = useMemo(() => ({ ...stored, results: stored.results.slice(0, shown) }), [stored, shown]);
  const [marked, mark] = useState<number>();
  const [opened, open] = useState<number>();
  const [watched, setWatched] = useState(0);
  const [onStage, setOnStage] = useState<Tournament>();
  const [goal, setGoal] = useState(0);
  const isSkipping = shown < goal;
  const isAtEnd = shown === last;
  const playback = usePlayback(isAtEnd);

  const seek = (wanted: number): void => {
    let played = stored.results.length;
    if (played < Math.min(wanted, last)) actions.playOwnMoves(() => ++played >= wanted);
    setGoal(Math.min(wanted, last));
    setShown(clamp(wanted, 0, played));
  };
  const watchMatch = (index: number): void => {
    if (index >= last) return actions.notify('This match was never played.');
    seek(Math.max(shown, index + 1));
    setWatched(index);
    setOnStage(playMatch(stored, index));
  };
  const pace = playback.delayFor(clamp(PACE_MS.league / fixtures.length, PACE_MS.least, PACE_MS.most));
  const isElsewhere = onStage !== undefined || opened !== undefined;
  // Skipping goes in slices, so that keys are heard in between.
  useTimeout(isElsewhere ? undefined : isSkipping ? 0 : pace, shown, () =>
    seek(isSkipping ? goal : shown + 1),
  );

  if (onStage) {
    const title = `League · Day ${at(fixtures, watched).day}`;
    return (
      <Match
        tournament={onStage}
        game={{ title, label: 'To the league', leave: () => setOnStage(undefined) }}
      />
    );
  }
  if (opened !== undefined)
    return (
      <TeamScreen
        league={league}
        team={opened}
        watched={watched}
        watch={watchMatch}
        back={() => open(undefined)}
      />
    );
  const seekBy =
    (distance: number): Bindings['step'] =>
    (sign) => {
      playback.pause();
      seek(shown + sign * distance);
    };
  return (
    <StandingsScreen
      {...{ league, marked, mark, open }}
      title={isLive ? 'League' : 'League · Replay'}
      status={playback.status}
      watch={watchMatch}
      labels={playback.labels}
      bindings={{
        ...playback.bindings,
        watchNext: !isAtEnd && (() => watchMatch(shown)),
        skip: !isAtEnd && (() => setGoal(last)),
        step: (!isLive || stored.results.length === last) && seekBy(1),
        replay: isAtEnd && shown > 0 && (() => seek(0)),
        export: isAtEnd && (() => actions.follow(saveStandings(league))),
        share: isAtEnd && (() => actions.choose(async () => shareStep(await recording()))),
        back: isLive && isDecided(stored) ? actions.home : actions.back,
      }}
    />
  );
}
