import type { ReactElement } from 'react';
import type { Squad } from '../../../arena/species';
import { at } from '../../../core/lists';
import {
  fightersIn,
  freeTeamName,
  withEntries,
  withRandomTeam,
  withTeamName,
} from '../../../flows/team-edits';
import { withBestiary } from '../../../import/species-names';
import { freshDice } from '../../../storage/seeds';
import { actions, useGame } from '../../store/store';
import { FighterStep } from './fighter-step';
import { NameStep } from './name-step';

interface Props {
  readonly count: number;
  readonly size: number;
  readonly quit: () => void;
}

/** The next thing that is missing: a fighter or, once all teams so far are full, the name of another. */
export function EntryStep({ count, size, quit }: Props): ReactElement {
  const { squads, isLeague } = useGame((state) => state.enrolment);
  const species = useGame((state) => state.species);
  const team = squads.findIndex(({ entries }) => entries.length < size);
  const enrol = (next: readonly Squad[]): void =>
    actions.enrol({ squads: next, size: fightersIn(next).length < count * size ? size : undefined });
  if (team < 0) {
    return (
      <NameStep
        key={squads.length}
        title={`Team ${squads.length + 1} of ${count}: name`}
        question="Name this team, or press Enter."
        offer={freeTeamName(squads)}
        team={Math.max(0, squads.length - 1)}
        submit={(name) => enrol(withTeamName(squads, squads.length, name))}
        back={actions.unenrol}
      />
    );
  }
  const { entries } = at(squads, team);
  return (
    <FighterStep
      key={fightersIn(squads).length}
      cursor={{ team, place: entries.length }}
      size={size}
      submit={(entry) => enrol(withEntries(squads, team, [...entries, entry]))}
      bindings={{
        random: () =>
          enrol(withRandomTeam(squads, team, size, isLeague ? withBestiary(species) : species, freshDice())),
        creatures: () => actions.open({ screen: 'creatures' }),
        back: actions.unenrol,
        quit,
      }}
    />
  );
}
