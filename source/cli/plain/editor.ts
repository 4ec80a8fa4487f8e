import type { Fighter, Species, Squad } from '../../arena/species';
import { LIMITS } from '../../core/limits';
import { at } from '../../core/lists';
import { withEntries } from '../../flows/team-edits';
import { describeFighter, describeSquad } from '../../text/arena/rounds';
import { print } from '../output';
import { askForFighter, nameFighter, nameTeam } from './entry';
import { choose, menu } from './menu';
import { askWhole, inTurn } from './prompt';

/** Teams that are being got ready, and the creatures that they can be made of. */
export interface Field {
  squads: readonly Squad[];
  readonly species: readonly Species[];
}

export async function editTeams(field: Field): Promise<void> {
  const teams = field.squads.map(({ name }, team) => ({ label: name, team }));
  await inTurn(
    () => choose('Edit which team?', teams),
    ({ team }) => editTeam(field, team),
  );
}

function editTeam(field: Field, team: number): Promise<'done'> {
  const entries = (): readonly Fighter[] => at(field.squads, team).entries;
  const change = (squads: readonly Squad[]): void => {
    field.squads = squads;
    print([describeSquad(at(squads, team))]);
  };
  const put = (next: readonly Fighter[]): void => change(withEntries(field.squads, team, next));
  const pick = (): Promise<{ fighter: Fighter; place: number }> =>
    choose(
      'Which fighter?',
      entries().map((fighter, place) => ({ label: describeFighter(fighter), fighter, place })),
    );
  /** `edit` gets the team without the chosen fighter, who is then put back as it says. */
  const withOne =
    (edit: (others: readonly Fighter[], fighter: Fighter, place: number) => Promise<readonly Fighter[]>) =>
    async () =>
      put(await inTurn(pick, ({ fighter, place }) => edit(entries().toSpliced(place, 1), fighter, place)));

  print([describeSquad(at(field.squads, team))]);
  return menu<'done'>('What to change?', () => [
    { label: 'Done', open: () => 'done' },
    {
      label: 'Replace a fighter',
      open: withOne(async (others, _, place) =>
        others.toSpliced(place, 0, await askForFighter(others, field.species)),
      ),
    },
    {
      label: 'Name a fighter',
      open: withOne(async (others, { species, name }, place) =>
        others.toSpliced(place, 0, await nameFighter(species, name)),
      ),
    },
    { label: 'Name the team', open: async () => change(await nameTeam(field.squads, team)) },
    entries().length < LIMITS.typedTeamSize && {
      label: 'Add a fighter',
      open: async () => put([...entries(), await askForFighter(entries(), field.species)]),
    },
    entries().length > 1 && {
      label: 'Move a fighter',
      open: withOne(async (others, fighter) =>
        others.toSpliced((await askWhole('To which place?', 1, others.length + 1, 1)) - 1, 0, fighter),
      ),
    },
    entries().length > 1 && { label: 'Remove a fighter', open: withOne((others) => Promise.resolve(others)) },
  ]);
}
