import { type ReactElement, useMemo, useState } from 'react';
import { type LeagueWithOdds, withResults } from '../../../analysis/odds/forecast';
import { isDecided, playMatch, seasonLength } from '../../../arena/league';
import { matchCount } from '../../../arena/playoff';
import type { Tournament } from '../../../arena/tournament';
import { at, clamp } from '../../../core/lists';
import type { Bindings } from '../../../flows/commands';
import { finished, type FinishedGame, saveStandings, shareStep } from '../../../flows/play';
import type { LeagueFrame } from '../../../games/league/game';
import { lastFrame } from '../../../storage/recording';
import { dayName } from '../../../text/league/matches';
import { rowIllustration } from '../../graphics/illustrations';
import { creatureSprite } from '../../graphics/sprites';
import { usePlayback, useTimeout } from '../../kit/timers';
import { actions } from '../../store/store';
import type { GameScreens } from '../games';
import { Match } from '../tournament/tournament';
import { BracketScreen } from './bracket';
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

/**
 * The table as it fills, and from there a team's matches and any match on the stage. The playoffs wait for the player,
 * and the final is neither shown nor stored until it has been watched.
 */
function LeagueScreen({ stored, isLive, recording }: Props): ReactElement {
  const season = seasonLength(stored);
  const final = stored.playoff ? matchCount(stored) - 1 : Infinity;
  const last = isLive ? matchCount(stored) : stored.results.length;
  const [shown, setShown] = useState(isLive ? stored.results.length : 0);
  const league = useMemo(() => withResults(stored, stored.results.slice(0, shown)), [stored, shown]);
  const [marked, mark] = useState<number>();
  const [opened, open] = useState<number>();
  const [watched, setWatched] = useState(0);
  const [onStage, setOnStage] = useState<Tournament>();
  const [goal, setGoal] = useState(0);
  const [wantsBracket, setWantsBracket] = useState(shown > season);
  const isSkipping = shown < goal;
  const isAtEnd = shown === last;
  const isInPlayoffs = stored.playoff !== undefined && shown >= season;
  const playback = usePlayback(isAtEnd || isInPlayoffs);

  const seek = (wanted: number): void => {
    let played = stored.results.length;
    if (played < Math.min(wanted, last)) actions.playOwnMoves(() => ++played >= wanted);
    setGoal(Math.min(wanted, last));
    setShown(clamp(wanted, 0, played));
  };
  const watchMatch = (index: number): void => {
    if (index >= last) return actions.notify('This match was never played.');
    seek(Math.max(shown, index));
    if (index >= season) setWantsBracket(true);
    setWatched(index);
    setOnStage(playMatch(league, index));
  };
  const pace = playback.delayFor(clamp(PACE_MS.league / season, PACE_MS.least, PACE_MS.most));
  const isElsewhere = onStage !== undefined || opened !== undefined;
  // Skipping goes in slices, so that keys are heard in between.
  useTimeout(isElsewhere ? undefined : isSkipping ? 0 : pace, shown, () =>
    seek(isSkipping ? goal : shown + 1),
  );

  if (onStage) {
    const title = `League · ${dayName(at(league.fixtures, watched))}`;
    const onResult = (): void => seek(Math.max(shown, watched + 1));
    return (
      <Match
        tournament={onStage}
        game={{ title, label: 'To the league', leave: () => setOnStage(undefined), onResult }}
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
  const step: Bindings['step'] = (sign) => {
    playback.pause();
    if (shown + sign !== final + 1) seek(shown + sign);
  };
  const skip = (): void => {
    setWantsBracket(isInPlayoffs);
    setGoal(Math.min(last, isInPlayoffs ? final : season));
  };
  const showsBracket = isInPlayoffs && wantsBracket;
  const leave = isLive && isDecided(stored) ? actions.home : actions.back;
  const common = {
    league,
    title: `League${showsBracket ? ' · Playoffs' : ''}${isLive ? '' : ' · Replay'}`,
    status: `${isInPlayoffs && !isAtEnd ? '' : `${playback.status} · `}Seed ${league.seed}`,
    watch: watchMatch,
    labels: {
      ...playback.labels,
      ...(isInPlayoffs && { skip: 'to the final' }),
      ...(showsBracket && { bracket: 'table' }),
    },
    bindings: {
      ...playback.bindings,
      watchNext: !isAtEnd && (() => watchMatch(shown)),
      bracket: isInPlayoffs && (() => setWantsBracket(!wantsBracket)),
      skip: !isAtEnd && shown < final && skip,
      step: (!isLive || stored.results.length === last) && step,
      replay: isAtEnd && shown > 0 && (() => seek(0)),
      export: isAtEnd && (() => actions.follow(saveStandings(league))),
      share: isAtEnd && (() => actions.choose(async () => shareStep(await recording()))),
      back: showsBracket ? () => setWantsBracket(false) : leave,
    },
  };
  return showsBracket ? (
    <BracketScreen {...common} />
  ) : (
    <StandingsScreen {...common} {...{ marked, mark, open }} />
  );
}
