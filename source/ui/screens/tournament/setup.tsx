import { useApp } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Species } from '../../../arena/species';
import { freshSeed } from '../../../storage/seeds';
import { teamsOf } from '../../../text/input/team-list';
import { Pane } from '../../components/pane';
import { Screen, useBody } from '../../components/screen';
import { useTask } from '../../components/tasks';
import { progressBar } from '../../draw/gauges';
import { useKeyNames } from '../../components/use-keys';
import { actions, useGame } from '../../store/store';
import { withNamed } from './enrolment';
import { FighterStep } from './fighter-step';
import { ReviewStep } from './review-step';
import { SizeStep } from './size-step';

/** Team size, then each fighter's type and name, then a look at both lineups and their odds. */
export function SetupScreen(): ReactElement {
  const { exit } = useApp();
  const [quitKey] = useKeyNames('quit');
  const body = useBody();
  const species = useGame((state) => state.species);
  const { size, entries, teams } = useGame((state) => state.enrolment);
  const [search, setSearch] = useState<{ species: readonly Species[]; size: number; seed: string }>();
  const [warnedAt, setWarnedAt] = useState<unknown>();
  const { done } = useTask('fairMatch', search, ({ a, b }) => {
    actions.enrol({ size: a.length, entries: withNamed([], [...a, ...b]), teams: undefined });
    setSearch(undefined);
  });
  const findFairMatch = (fighters: number): void => setSearch({ species, size: fighters, seed: freshSeed() });
  const quit = (): void => {
    if (entries.length === 0 || warnedAt === entries) exit();
    setWarnedAt(entries);
    actions.notify(`Teams are stored once they start. Press ${quitKey} again to leave without them.`);
  };

  if (search) {
    return (
      <Screen
        title="Tournament · Fair match"
        about="Random teams are tried until they are evenly matched."
        bindings={{ back: () => setSearch(undefined) }}
        labels={{ back: 'cancel' }}
      >
        <Pane title="" {...body} lines={[[], progressBar('Looking for a fair match', done, 30)]} />
      </Screen>
    );
  }
  const complete =
    teams ?? (size !== undefined && entries.length === 2 * size ? teamsOf(entries, size) : undefined);
  if (complete) return <ReviewStep teams={complete} findFairMatch={findFairMatch} quit={quit} />;
  return size === undefined ? (
    <SizeStep findFairMatch={findFairMatch} />
  ) : (
    <FighterStep key={entries.length} size={size} entries={entries} quit={quit} />
  );
}
