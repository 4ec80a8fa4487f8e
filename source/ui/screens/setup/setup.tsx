import { useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Species, TEAMS } from '../../../arena/species';
import { LIMITS } from '../../../core/limits';
import { EMPTY_PAIR, fightersIn, randomLeague, withNewPair } from '../../../flows/team-edits';
import { withBestiary } from '../../../import/species-names';
import { freshDice, freshSeed } from '../../../storage/seeds';
import { WaitingScreen } from '../../components/waiting';
import { useKeyNames } from '../../kit/keys/use-keys';
import { useTask } from '../../kit/tasks';
import { actions, useGame } from '../../store/store';
import { EntryStep } from './entry-step';
import { LeagueReview } from './league-review';
import { NumberStep } from './number-step';
import { TournamentReview } from './tournament-review';

const TEAM_COUNT = {
  title: 'Teams',
  question: 'How many teams?',
  what: 'the number of teams',
  offer: 4,
  least: TEAMS.length,
  most: LIMITS.leagueTeams,
};
const TEAM_SIZE = {
  title: 'Team size',
  question: 'How many fighters per team?',
  what: 'the team size',
  offer: 3,
  least: 1,
  most: LIMITS.typedTeamSize,
};

/** For a league the number of teams; then their size, each fighter's type and name, and a look at all with their odds. */
export function SetupScreen(): ReactElement {
  const { exit } = useApp();
  const [quitKey] = useKeyNames('quit');
  const species = useGame((state) => state.species);
  const {
    isLeague,
    count = isLeague ? undefined : TEAMS.length,
    size,
    squads,
  } = useGame((state) => state.enrolment);
  const [search, setSearch] = useState<{ species: readonly Species[]; size: number; seed: string }>();
  const [warnedAt, setWarnedAt] = useState<unknown>();
  const { done } = useTask('fairMatch', search, (types) => {
    actions.enrol({ squads: withNewPair(squads, types, freshDice()) });
    setSearch(undefined);
  });
  const findFairMatch = (fighters: number): void => setSearch({ species, size: fighters, seed: freshSeed() });
  const quit = (): void => {
    if (fightersIn(squads).length === 0 || warnedAt === squads) exit();
    setWarnedAt(squads);
    actions.notify(`Teams are stored once they start. Press ${quitKey} again to leave without them.`);
  };

  if (search) {
    return (
      <WaitingScreen
        title="Tournament · Fair match"
        about="Random teams are tried until they are evenly matched."
        label="Looking for a fair match"
        done={done}
        cancel={() => setSearch(undefined)}
      />
    );
  }
  if (size === undefined && squads.length > 0)
    return isLeague ? (
      <LeagueReview quit={quit} />
    ) : (
      <TournamentReview findFairMatch={findFairMatch} quit={quit} />
    );
  if (count === undefined)
    return <NumberStep key="count" {...TEAM_COUNT} next={(teams) => actions.enrol({ count: teams })} />;
  if (size !== undefined) return <EntryStep count={count} size={size} quit={quit} />;
  const drawLeague = (fighters: number): void =>
    actions.enrol({ squads: randomLeague(count, fighters, withBestiary(species), freshDice()) });
  return (
    <NumberStep
      {...TEAM_SIZE}
      next={(fighters) => actions.enrol({ size: fighters, squads: isLeague ? [] : EMPTY_PAIR })}
      fair={isLeague ? undefined : findFairMatch}
      random={isLeague ? drawLeague : undefined}
    />
  );
}
