import { oddsInputAt } from '../../analysis/odds/calculator';
import type { LeagueWithOdds } from '../../analysis/odds/forecast';
import { appearancesIn, playMatch } from '../../arena/league';
import { latestState, type Tournament, verdictOf } from '../../arena/tournament';
import { at } from '../../core/lists';
import { runTask } from '../../jobs/tasks';
import { report, reportLosers } from '../../text/arena/narrator';
import { describeSquad } from '../../text/arena/rounds';
import { describeChampion, describeCourse } from '../../text/arena/summary';
import { describeMatch, standingsSheet } from '../../text/league/table';
import { roughChance } from '../../text/odds';
import { print, withProgress } from '../output';
import { saveTable } from './files';
import { type Item, menu } from './menu';

// What can be asked of a tournament or a league that has been played.

export function tournamentItems(tournament: Tournament): Item[] {
  return [
    { label: 'Loser pile', open: () => print(reportLosers(tournament)) },
    { label: 'Turning point', open: () => printCourse(tournament) },
  ];
}

export function leagueItems(season: LeagueWithOdds): Item[] {
  const teams = season.squads.map(({ name }, team) => ({
    label: name,
    open: () => browseMatches(season, team),
  }));
  return [
    { label: 'Matches of one team', open: () => menu('Which team?', () => teams) },
    { label: 'Save the table as CSV', open: () => saveTable('standings.csv', standingsSheet(season)) },
  ];
}

async function printCourse(tournament: Tournament): Promise<void> {
  const { teams, names, start, rounds } = tournament;
  const states = [start, ...rounds.map(({ state }) => state)];
  const odds = await withProgress({ plain: true }, (progress) =>
    states.map((state, index) => {
      progress(index / states.length);
      return runTask('odds', oddsInputAt(teams, state));
    }),
  );
  const verdict = verdictOf(latestState(tournament)) ?? 'draw';
  print([describeCourse(verdict, rounds, odds, names), ...describeChampion(start, rounds, names)]);
}

function browseMatches(season: LeagueWithOdds, team: number): Promise<never> {
  const squad = at(season.squads, team);
  print([describeSquad(squad)]);
  const matches = at(appearancesIn(season), team)
    .filter(({ outcome }) => outcome)
    .map(({ index, side }) => ({
      label: `${describeMatch(season, index)} The chance of ${squad.name} was ${roughChance(at(season.odds, index), side)}.`,
      open: () => print(report(playMatch(season, index))),
    }));
  return menu('Hear which match?', () => matches);
}
