import { type Species, type Squad, TEAMS } from '../../arena/species';
import { randomLeague } from '../../flows/team-edits';
import { withBestiary } from '../../import/species-names';
import { paired, squadsOf } from '../../import/teams';
import { examplePath, examplesFor } from '../../storage/examples';
import { freshDice } from '../../storage/seeds';
import { loadCreatures, loadSquads } from '../tables';
import { creatureItems, ownSpecies } from './creatures';
import { askForCount, askForSize, typeLeague, typePair } from './entry';
import { askForFile } from './files';
import { type Item, menu } from './menu';
import { inTurn } from './prompt';
import { fairPair, reviewLeague, reviewPair } from './review';

type Source = (species: readonly Species[]) => Promise<readonly Squad[]> | readonly Squad[];

const fairMatch: Source = async (species) => fairPair({ squads: [], species }, await askForSize());

const randomTeams: Source = (species) =>
  inTurn(askForCount, async (count) =>
    randomLeague(count, await askForSize(), withBestiary(species), freshDice()),
  );

const roster: Source = (species) =>
  askForFile('Type the path of a table with the columns team, type and name.', (file) =>
    loadSquads(file, species),
  );

/** The ways to come by the teams of a tournament or a league. */
export function setUp(isLeague: boolean): Promise<never> {
  const item = (label: string, source: Source, speciesNow: typeof ownSpecies = ownSpecies): Item => ({
    label,
    async open() {
      const species = speciesNow();
      const squads = await source(species);
      // More than two teams make a league, whatever was being set up.
      if (isLeague || squads.length > TEAMS.length) await reviewLeague({ squads, species });
      else await reviewPair({ squads: squadsOf(paired(squads)), species });
    },
  });
  const examples = examplesFor(isLeague).map(({ label, note, roster: file, creatures }) => ({
    ...item(
      label,
      (species) => loadSquads(examplePath(file), species),
      () => loadCreatures(creatures ? [examplePath(creatures)] : []),
    ),
    note,
  }));
  return menu(`${isLeague ? 'League' : 'Tournament'}: which teams?`, () => [
    isLeague ? item('Random teams', randomTeams) : item('Fair match, of random teams', fairMatch),
    item('Type them in', isLeague ? typeLeague : typePair),
    item('Roster file', roster),
    ...examples,
    ...creatureItems(),
  ]);
}
