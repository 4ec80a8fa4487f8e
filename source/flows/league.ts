// A league before its first match: its rules, the review of its teams, and the start.

import { checkEntry, type EntryCheck } from '../arena/entry-rules';
import { type Species, type Squad, TEAMS } from '../arena/species';
import { LIMITS } from '../core/limits';
import { at, remember } from '../core/lists';
import { league } from '../games/league/game';
import { host } from '../host/index';
import { parsePlayoff, parseWhole } from '../import/values';
import type { TaskResult } from '../jobs/tasks';
import { describeSquad } from '../text/arena/rounds';
import {
  describeBarred,
  describeBreaches,
  describeCost,
  describeRules,
  type LeagueRules,
  whyNoPlayoffs,
} from '../text/league/entry';
import { PLAYOFF_DRAW } from '../text/league/matches';
import { describeOutlook, outlookOf } from '../text/league/table';
import { capitalised, say } from '../text/words';
import { askForFiles } from './files';
import { newGame } from './play';
import { session } from './session';
import { ask, askYesOrNo, type MenuItems, type Next, page, type Step, type Steps, work } from './step';
import { loadSquads } from './tables';
import { fightersIn } from './team-edits';
import type { TeamSetup } from './teams';

const NONE = 'none';

/** Odds and costs take long, so the screen leaves here what it has worked out while it waited. */
export const knownForecasts = new WeakMap<readonly Squad[], TaskResult<'forecast'>>();
const knownCosts = new WeakMap<Species, number>();

/** The creatures of these teams whose costs are still to be worked out. */
export function withoutCost(squads: readonly Squad[]): Species[] {
  return [...new Set(fightersIn(squads).map(({ species }) => species))].filter(
    (each) => !knownCosts.has(each),
  );
}

export function noteCosts(species: readonly Species[], costs: readonly number[]): void {
  species.forEach((each, index) => knownCosts.set(each, at(costs, index)));
}

/** A creature `withoutCost` counts for nothing. */
export function checkEntries(squads: readonly Squad[], rules: LeagueRules): EntryCheck[] {
  return squads.map((squad) => checkEntry(squad, rules, (species) => knownCosts.get(species) ?? 0));
}

function withChecks({ squads, rules }: TeamSetup, then: (checks: readonly EntryCheck[]) => Steps): Steps {
  const species = withoutCost(squads);
  if (species.length === 0) return then(checkEntries(squads, rules));
  return work({
    title: league.name,
    about: 'A creature of your own is tried against the bestiary, to see what it costs.',
    text: 'Working out the costs',
    task: 'entryCosts',
    input: species,
    done(costs) {
      noteCosts(species, costs);
      return then(checkEntries(squads, rules));
    },
  });
}

function withForecast(squads: readonly Squad[], then: (odds: TaskResult<'forecast'>) => Steps): Steps {
  const known = knownForecasts.get(squads);
  if (known) return then(known);
  return work({
    title: league.name,
    about: 'The odds of all matches are worked out first, so that the table can show who beats them.',
    text: 'Working out the odds',
    task: 'forecast',
    input: { squads },
    done: (odds) => then(remember(knownForecasts, squads, () => odds)),
  });
}

export function reviewPage(title: string, teams: TeamSetup): Steps {
  return withChecks(teams, (checks) =>
    page(title, [
      ...checks.flatMap((team) => [describeSquad(team), describeCost(team)]),
      describeRules(teams.rules),
      ...describeBreaches(checks, teams.rules),
    ]),
  );
}

export function outlookPage(title: string, { squads }: TeamSetup): Steps {
  return withForecast(squads, (odds) => page(title, describeOutlook(outlookOf(squads, odds))));
}

/** No team that breaks a rule plays. The player may go on without those. */
export function startLeague(teams: TeamSetup, resultsOnly?: boolean): Steps {
  const { rules, nextSeed, onEnd } = teams;
  const start = (squads: readonly Squad[]): Steps =>
    withForecast(squads, (odds) => {
      const game = newGame(league, { squads, odds, playoff: rules.playoff, seed: nextSeed() }, resultsOnly);
      game.run.onEnd = onEnd;
      return game;
    });
  const admit = (checks: readonly EntryCheck[]): Steps => {
    const admitted = teams.squads.filter((_, team) => at(checks, team).broken.length === 0);
    const [barred] = describeBarred(checks);
    const obstacle =
      admitted.length < TEAMS.length ? 'a league needs two teams' : whyNoPlayoffs(admitted.length, rules);
    if (obstacle) {
      const breaches = describeBreaches(checks, rules).map((text) => say(text, 'bad'));
      const verdict = barred ? `Too few teams keep the rules: ${obstacle}` : capitalised(obstacle);
      return page('The league cannot start', [...breaches, `${verdict}.`], 'arena');
    }
    if (!barred) return start(teams.squads);
    const question = `${barred} Start with the other ${admitted.length} teams?`;
    return { ...askYesOrNo('League · Rules', question, () => start(admitted)), picture: 'arena' };
  };
  return (rules.size ?? rules.budget) ? withChecks(teams, admit) : admit(checkEntries(teams.squads, rules));
}

export function askForRosters(title: string, open: (paths: readonly string[]) => Next): Step {
  return askForFiles(
    title,
    host.isPage ? 'a roster, or several at once' : 'a roster, several rosters or a folder of them',
    open,
  );
}

/** What can be done with a league's teams, and not with a pair. */
export function leagueItems(teams: TeamSetup, change: (changes: Partial<TeamSetup>) => Steps): MenuItems {
  const { squads, species, rosters = [] } = teams;
  const add = (paths: readonly string[]): Steps =>
    change({
      squads: loadSquads(paths, species, session.warn, squads),
      rosters: teams.rosters && [...rosters, ...paths],
    });
  const reread = (): Steps => change({ squads: loadSquads(rosters, species, session.warn), isTyped: false });
  return [
    { label: 'Entry rules and playoffs', open: () => askForRules(teams.rules, (rules) => change({ rules })) },
    { label: 'Add teams from a file', open: () => askForRosters('League · More teams', add) },
    // A page has only copies of the files, which a pupil's correction does not reach.
    !host.isPage &&
      rosters.length > 0 && {
        label: 'Read the files again',
        open: () =>
          teams.isTyped ? askYesOrNo('The teams', 'Read the files, and lose your edits?', reread) : reread(),
      },
  ];
}

const RULE_QUESTIONS = [
  {
    rule: 'size',
    text: `The most fighters that a team may have? (a number, or ${NONE})`,
    parse: (typed: string) => parseWhole(typed, 1, LIMITS.teamSize, 'the size'),
  },
  {
    rule: 'budget',
    text: `The most that a team may cost? (a number, or ${NONE})`,
    about: "The bestiary's creatures cost from 2 to 8, and a monster more than 10.",
    parse: (typed: string) => parseWhole(typed, 1, LIMITS.budget, 'the budget'),
  },
  {
    rule: 'playoff',
    text: `How many teams go to the playoffs? (2, 4, 8 or ${NONE})`,
    about: PLAYOFF_DRAW,
    parse: (typed: string) => parsePlayoff(typed, 'the number of teams'),
  },
] as const;

function askForRules(rules: LeagueRules, done: (rules: LeagueRules) => Steps, place: number = 0): Steps {
  const question = RULE_QUESTIONS[place];
  if (!question) return done(rules);
  const { rule, parse, ...words } = question;
  return ask({
    ...words,
    title: 'League · Rules',
    picture: 'arena',
    field: 'word',
    offer: String(rules[rule] ?? NONE),
    answer: (typed) =>
      askForRules(
        { ...rules, [rule]: /^(no?|none|0)$/i.test(typed) ? undefined : parse(typed) },
        done,
        place + 1,
      ),
  });
}
