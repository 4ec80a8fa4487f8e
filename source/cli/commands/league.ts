import { forecast } from '../../analysis/odds/forecast';
import { InputError } from '../../core/input-error';
import { at } from '../../core/lists';
import type { Frame } from '../../core/moment';
import { checkEntries, noteCosts, withoutCost } from '../../flows/league';
import { session } from '../../flows/session';
import { loadCreatures, loadSquads, rostersAt } from '../../flows/tables';
import { contestOf, startContest, teamsMenu, teamsReady } from '../../flows/teams';
import { league as game, type LeagueFrame } from '../../games/league/game';
import { files, warn } from '../../host/index';
import type { EnteredSquad } from '../../import/roster';
import { runTask } from '../../jobs/tasks';
import { Run } from '../../storage/run';
import { freshSeed } from '../../storage/seeds';
import { withByteOrderMark, writeNamedFile } from '../../storage/write-file';
import { csvOf } from '../../text/csv';
import {
  breachText,
  describeCost,
  describeRules,
  type LeagueRules,
  whyNoPlayoffs,
} from '../../text/league/entry';
import { resultsSheet } from '../../text/league/handout';
import { quoted } from '../../text/words';
import { withOwnMoves } from '../driver';
import { modeOf, type ModeOptions, print, printCsv, withProgress } from '../output';
import { playRun, show, warnEarly } from '../show';

export interface LeagueOptions extends ModeOptions, LeagueRules {
  readonly creatures?: readonly string[];
  readonly seed?: string;
  readonly csv?: boolean;
  readonly out?: string;
  readonly save: boolean;
}

export async function leagueCommand(rosters: readonly string[], options: LeagueOptions): Promise<void> {
  const { save, csv, creatures, out, size, budget, playoff, seed = freshSeed() } = options;
  const rules = { size, budget, playoff };
  const species = loadCreatures(creatures, warnEarly);
  session.givenCreatures = creatures && { files: creatures, species };
  const squads = rosters.length > 0 ? loadSquads(rosters, species, warnEarly) : undefined;
  const obstacle = squads && whyNoPlayoffs(squads.length, rules);
  if (obstacle) throw new InputError(obstacle);
  if (out !== undefined) checkOut(out, [...rostersAt(rosters).map(({ file }) => file), ...(creatures ?? [])]);
  const writeOut = (frame: Frame): void => {
    if (out !== undefined)
      writeNamedFile(out, withByteOrderMark(csvOf(resultsSheet((frame as LeagueFrame).state))), true);
  };

  const mode = csv ? 'csv' : modeOf(options);
  if (mode === 'screen') {
    const contest = { ...contestOf(game, seed), rules, onEnd: noticing(writeOut) };
    const teams = squads && { ...contest, species, squads, rosters };
    return show({ save, creatures, species }, () => {
      if (!teams) return teamsMenu(contest);
      return (size ?? budget) ? teamsReady(teams) : [teamsReady(teams), startContest(teams)].flat();
    });
  }
  if (!squads) throw new InputError('league needs teams: give roster files, or a folder of them');
  if (size ?? budget) await holdToRules(squads, options, mode === 'plain');

  const odds = await withProgress(options, (progress) => forecast(squads, progress));
  const run = Run.start(game, { seed, squads, odds, playoff }, save);
  if (mode === 'csv') {
    await withOwnMoves(run, run.moment);
    await printCsv(resultsSheet(run.moment.frame.state));
    warn(run.close());
  } else await playRun(run, options);
  writeOut(run.moment.frame);
}

/** What can be known of `--out` before the league is played. */
function checkOut(out: string, inputs: readonly string[]): void {
  if (out === '' || files.kindOf(out) === 'folder')
    throw new InputError(`--out needs a file's name, not ${quoted(out)}`);
  if (files.kindOf(files.dirname(out)) !== 'folder') throw new InputError(`${out}: there is no such folder`);
  if (inputs.some((file) => files.resolve(file) === files.resolve(out)))
    throw new InputError(`${out}: the league is read from this file, so --out must name another`);
}

/** On the screen a failure to write is told, and the league stays open to be saved elsewhere. */
function noticing(write: (frame: Frame) => void): (frame: Frame) => void {
  return (frame) => {
    try {
      write(frame);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      session.notify(`The results are not written: ${error.message}.`);
    }
  };
}

/** Refuses all the teams that break a rule in one go. `isTold` if each team's cost is to be printed first. */
async function holdToRules(
  squads: readonly EnteredSquad[],
  options: LeagueOptions,
  isTold: boolean,
): Promise<void> {
  const species = isTold || options.budget ? withoutCost(squads) : [];
  noteCosts(species, await withProgress(options, (progress) => runTask('entryCosts', species, progress)));
  const checks = checkEntries(squads, options);
  if (isTold) print([describeRules(options), ...checks.map(describeCost), '']);
  const breaches = checks.flatMap((team, place) =>
    team.broken.length > 0
      ? `${at(squads, place).origin}: ${quoted(team.name)} ${breachText(team, options)}`
      : [],
  );
  if (breaches.length > 0) throw new InputError(...breaches);
}
