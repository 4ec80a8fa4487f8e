import { forecast } from '../../analysis/odds/forecast';
import { type Squad, type Team, TEAMS } from '../../arena/species';
import { LIMITS } from '../../core/limits';
import { at } from '../../core/lists';
import { withNewPair } from '../../flows/team-edits';
import { league } from '../../games/league/game';
import { tournament } from '../../games/tournament/game';
import { rosterSheet } from '../../import/roster';
import { paired, squadsOf } from '../../import/teams';
import { runTask } from '../../jobs/tasks';
import type { Run } from '../../storage/run';
import { freshDice, freshSeed } from '../../storage/seeds';
import { describeSquad, teamName } from '../../text/arena/rounds';
import { describeOutlook, outlookOf } from '../../text/league/table';
import { printAdvice } from '../commands/advise';
import { printOdds } from '../commands/odds';
import { print, withProgress } from '../output';
import { editTeams, type Field } from './editor';
import { saveTable } from './files';
import { playOn, start } from './game';
import { type Item, menu } from './menu';

const PLAIN = { plain: true };

/** Two teams with their odds, to be improved, saved or started. */
export async function reviewPair(field: Field): Promise<never> {
  const tell = (): Promise<void> => {
    print(field.squads.map(describeSquad));
    return printOdds(paired(field.squads), PLAIN);
  };
  const advise = (team: Team): Item => ({
    label: `Best order for ${teamName(team, paired(field.squads).names)}`,
    async open() {
      const { teams, names } = paired(field.squads);
      const order = await printAdvice({ teams, names }, { ...PLAIN, team });
      field.squads = squadsOf({ teams: { ...teams, [team]: order }, names });
    },
  });
  const renew = async (): Promise<void> => {
    field.squads = await fairPair(field, Math.min(at(field.squads, 0).entries.length, LIMITS.typedTeamSize));
    await tell();
  };
  await tell();
  return review(
    field,
    () => Promise.resolve(start(tournament, paired(field.squads))),
    () => [
      { label: 'Teams and odds', open: tell },
      ...TEAMS.map(advise),
      { label: 'Fair match, with new fighters', open: renew },
    ],
  );
}

export function reviewLeague(field: Field): Promise<never> {
  const odds = (): Promise<ReturnType<typeof forecast>> =>
    withProgress(PLAIN, (progress) => forecast(field.squads, progress));
  const tell = (): void => print(field.squads.map(describeSquad));
  tell();
  return review(
    field,
    async () => start(league, { squads: field.squads, odds: await odds() }),
    () => [
      { label: 'Odds', open: async () => print(describeOutlook(outlookOf(field.squads, await odds()))) },
      { label: 'Teams', open: tell },
    ],
  );
}

export async function fairPair({ squads, species }: Field, size: number): Promise<readonly Squad[]> {
  const types = await withProgress(PLAIN, (progress) =>
    runTask('fairMatch', { species, size, seed: freshSeed() }, progress),
  );
  return withNewPair(squads, types, freshDice());
}

function review(field: Field, begin: () => Promise<Run>, items: () => readonly Item[]): Promise<never> {
  return menu('The teams are ready.', () => [
    { label: 'Start, with results only', open: async () => playOn(await begin(), true) },
    { label: 'Start, and hear it in full', open: async () => playOn(await begin()) },
    ...items(),
    { label: 'Edit teams and names', open: () => editTeams(field) },
    { label: 'Save as a roster', open: () => saveTable('roster.csv', rosterSheet(field.squads)) },
  ]);
}
