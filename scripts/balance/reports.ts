import { median, type Policy, summarise } from '../../source/analysis/bots/play';
import { ROUTE_HABITS } from '../../source/analysis/bots/walks';
import { planFloor } from '../../source/campaign/map/floor-plan';
import { bossesOn, type Content } from '../../source/campaign/model/content';
import { hasRoutes } from '../../source/campaign/model/features';
import { lessonsOf } from '../../source/campaign/model/skills';
import { at, countEach, sum } from '../../source/core/lists';
import { percent } from '../../source/text/words';
import { floorsBeaten, heading, mean, row, winRate, withMargin } from './figures';
import { gainsOf } from './gains';
import { onBosses, type Played, type Runner } from './trial';
import { type Judge, verdictOnRelic, verdictOnSkill } from './verdicts';

export async function targets(campaign: Content, run: Runner): Promise<void> {
  const { floors } = campaign;
  const games = await run({});
  const wins = games.filter(({ won }) => won);
  const { deathsByLevel, medianActionsToWin } = summarise(games);
  heading(`Measure, of ${games.length} games`, 'Result');
  row('tactical wins', percent(winRate(games), 1));
  for (const policy of ['rote', 'default', 'random'] satisfies Policy[]) {
    const tries = await run({ policy });
    const past = mean(tries, ({ level }) => Number(level > 1));
    row(`${policy} gets past floor 1; wins`, `${percent(past, 1)}; ${percent(winRate(tries), 1)}`);
  }
  const makeUps = games.flatMap(({ seed }) => floors.map((_, depth) => makeUpOf(campaign, seed, depth)));
  row(
    'Floors with the commonest make-up',
    percent(Math.max(...countEach(makeUps).values()) / makeUps.length, 1),
  );
  row('Median actions in a win', medianActionsToWin ?? 'none');
  row("A win's fights with its commonest opening", percent(mean(wins, sameOpening), 1));
  const shared = wins.slice(1).map((win, index) => sharedFights(win, at(wins, index)));
  row("A win's fights that another win met", percent(mean(shared, Number), 1));
  const deaths = floors.map((_, depth) => (deathsByLevel[depth + 1] ?? 0) / (games.length - wins.length));
  row('Deaths by floor', deaths.map((share) => percent(share)).join(', '));
  if (hasRoutes(campaign)) {
    const steps = games.flatMap((game) => game.steps);
    const forks = steps.filter(({ ways }) => ways > 1);
    const shares = [steps, forks].map((some) =>
      percent(
        mean(some, ({ shuts }) => Number(shuts)),
        1,
      ),
    );
    row('Steps that shut a room; those at a fork', shares.join('; '));
  }
  heading('Boss', 'Met', 'Lost to', 'Health that it cost');
  for (const id of floors.flatMap(bossesOn)) row(id, ...againstBoss(id, games));
}

function makeUpOf(campaign: Content, seed: string, depth: number): string {
  return planFloor(campaign, seed, depth)
    .level.tiles.join('')
    .replaceAll(/[.#]/g, '')
    .split('')
    .sort()
    .join('');
}

/** Master is slow, so it plays a fifth of the games. */
export async function master({ ladder: steps = [] }: Content, run: Runner): Promise<void> {
  heading('Master at difficulty', 'Games', 'Won', 'Floors beaten', 'Health that a fight cost');
  for (const difficulty of new Set([steps.length, 0, Math.floor(steps.length / 2)])) {
    const games = await run({ policy: 'master', difficulty }, 1 / 5);
    const cost = mean(games, ({ fights }) => mean(fights, (fight) => fight.cost));
    row(
      difficulty,
      games.length,
      percent(winRate(games), 1),
      mean(games, floorsBeaten).toFixed(2),
      percent(cost, 1),
    );
  }
}

/** To be compared with tactical's wins in `targets`: the seeds, the fighting and the offers taken are the same. */
export async function routes(campaign: Content, run: Runner): Promise<void> {
  if (!hasRoutes(campaign)) return;
  heading('Habit', 'Games', 'Won');
  for (const habit of Object.keys(ROUTE_HABITS) as (keyof typeof ROUTE_HABITS)[]) {
    const games = await run({ habit });
    row(habit, games.length, percent(winRate(games), 1));
  }
}

function sameOpening({ fights }: Played): number {
  const openings = countEach(fights.map(({ verbs }) => verbs.slice(0, 2).join(' ')));
  return Math.max(...openings.values()) / fights.length;
}

function sharedFights(one: Played, other: Played): number {
  return mean(one.fights, ({ monsters }) =>
    Number(other.fights.some((fight) => fight.monsters === monsters)),
  );
}

function againstBoss(boss: string, games: readonly Played[]): (string | number)[] {
  const met = games.flatMap(({ won, fights }) =>
    fights
      .filter(({ monsters }) => monsters.split(' ').includes(boss))
      .map((fight) => ({ cost: fight.cost, isLost: !won && fight === fights.at(-1) })),
  );
  return [
    met.length,
    percent(
      mean(met, ({ isLost }) => Number(isLost)),
      1,
    ),
    percent(mean(met, ({ cost }) => cost)),
  ];
}

/** Wins can't tell the top steps apart, and so each step is also measured by the floors that it costs on the same seeds. */
export async function ladder({ ladder: steps = [] }: Content, run: Runner): Promise<void> {
  heading('Difficulty', 'Games', 'Won', 'Floors beaten', 'Fewer than a step below');
  let below: Played[] | undefined;
  for (let difficulty = 0; difficulty <= steps.length; difficulty++) {
    const games = await run({ difficulty });
    const losses = below?.map((game, index) => floorsBeaten(game) - floorsBeaten(at(games, index)));
    const floors = mean(games, floorsBeaten).toFixed(2);
    row(difficulty, games.length, percent(winRate(games), 1), floors, losses ? withMargin(losses) : '');
    below = games;
  }
}

export async function classes(campaign: Content, run: Runner): Promise<void> {
  const games = await run({ start: 'mixed' }, 3);
  heading(`Class, in ${games.length} parties`, 'With', 'Without');
  for (const { id } of campaign.classes) {
    const rate = (isIn: boolean): string =>
      percent(winRate(games.filter(({ given }) => given.includes(id) === isIn)));
    row(id, rate(true), rate(false));
  }
}

/** Each game tries many things at once, at random, so that each is in many games. */
export async function content(campaign: Content, run: Runner): Promise<void> {
  const games = await run({ start: 'gifted' }, 6);
  const gains = gainsOf(games.map(({ given, won, level }) => ({ given, result: won ? level : level - 1 })));
  const gainOf = (id: string): number => gains.get(id)?.gain ?? 0;
  const usual = median(campaign.relics.map(({ id }) => gainOf(id)));
  const flagged: string[] = [];

  const shareOf = (name: string): number => {
    const total = (place: 0 | 1): number => sum(games, ({ chances }) => chances[name]?.[place] ?? 0);
    return total(1) / total(0);
  };
  const judge = (id: string, name: string, verdictOn: Judge, ...shares: number[]): void => {
    const verdict = verdictOn(gainOf(id) / usual, ...shares);
    const found = gains.get(id);
    const gain = found ? `${found.gain.toFixed(2)} ± ${found.margin.toFixed(2)}` : '';
    row(name, gain, ...shares.map((share) => percent(share)), verdict);
    if (verdict) flagged.push(`${name} (${verdict})`);
  };

  console.log(`\nWith gifts, ${percent(winRate(games))} of ${games.length} games were won.`);
  console.log(`The middle relic gains ${usual.toFixed(2)} floors.`);
  heading('Relic', 'Floors gained', 'Taken when offered', 'Verdict');
  for (const { id, name } of campaign.relics.toSorted((one, other) => gainOf(other.id) - gainOf(one.id)))
    judge(id, name, verdictOnRelic, shareOf(name));
  heading('Skill', 'Floors gained', 'Used when it can be', 'On bosses', 'Verdict');
  for (const pupil of campaign.classes) {
    const known = pupil.skills.map(({ verb, name }) => ({ id: verb, name }));
    for (const { id, name } of [...known, ...lessonsOf(pupil)])
      judge(id, name, verdictOnSkill, shareOf(name), shareOf(onBosses(name)));
  }
  console.log(`\nFlagged: ${flagged.join(', ') || 'none'}.`);
  if (flagged.length > 0) process.exitCode = 1;
}
