import { median, type Policy, summarise } from '../../source/analysis/bots/play';
import { ROUTE_HABITS } from '../../source/analysis/bots/walks';
import { planFloor } from '../../source/campaign/map/floor-plan';
import type { Content } from '../../source/campaign/model/content';
import { hasRoutes } from '../../source/campaign/model/features';
import { lessonsOf } from '../../source/campaign/model/skills';
import { at, countEach, sum } from '../../source/core/lists';
import { percent } from '../../source/text/words';
import { gainsOf } from './gains';
import { onBosses, type Played, type Runner, type Trial } from './trial';
import { type Judge, verdictOnRelic, verdictOnSkill } from './verdicts';

const mean = <T>(items: readonly T[], value: (item: T) => number): number => sum(items, value) / items.length;
const winRate = (games: readonly Played[]): number => mean(games, ({ won }) => Number(won));
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '-'));
}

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
  for (const { id } of floors.flatMap((floor) => ('bosses' in floor ? floor.bosses : [])))
    row(`Lost to ${id}, of those who met it`, percent(lostTo(id, games)));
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
  heading('Master at difficulty', 'Games', 'Won');
  for (const difficulty of new Set([steps.length, 0, Math.floor(steps.length / 2)])) {
    const games = await run({ policy: 'master', difficulty }, 1 / 5);
    row(difficulty, games.length, percent(winRate(games), 1));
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

const floorsBeaten = (games: readonly Played[]): number =>
  mean(games, ({ won, level, lastFloor }) => Math.min(won ? level : level - 1, lastFloor ?? level));

/** Tries each set of relics in a share of the games, and returns them with the strongest first. */
async function rank(
  sets: readonly string[][],
  kind: Partial<Trial>,
  run: Runner,
  scale: number,
): Promise<{ relics: string[]; games: Played[] }[]> {
  const tried = [];
  for (const relics of sets) tried.push({ relics, games: await run({ ...kind, relics }, scale) });
  return tried.sort((one, other) => floorsBeaten(other.games) - floorsBeaten(one.games));
}

/** Every relic has a few games, and the strongest have all of them. */
export async function blunt({ relics }: Content, run: Runner): Promise<void> {
  const kind = { policy: 'blunt', lastFloor: 3 } as const;
  const all = await rank(
    relics.map(({ id }) => [id]),
    kind,
    run,
    1 / 25,
  );
  const strongest = await rank(
    all.slice(0, 3).map((each) => each.relics),
    kind,
    run,
    1,
  );
  heading('Blunt with', 'Games', 'Floors beaten', 'Past floor 3');
  for (const { relics: given, games } of [...strongest, ...all.slice(3)])
    row(given.join(), games.length, floorsBeaten(games).toFixed(2), percent(winRate(games), 1));
}

/** How many of the strongest sets of one size are tried with one more relic, and among how many of the strongest relics. */
const SEARCH = { sets: 3, partners: 10 };

/** Searches at the top of the ladder, where a strong build stands out. The best are then played with and without skill. */
export async function builds({ relics, ladder: steps = [] }: Content, run: Runner): Promise<void> {
  const search = async (sets: string[][]): Promise<string[][]> =>
    (await rank(sets, { difficulty: steps.length }, run, 1 / 50)).map((each) => each.relics);
  let sets = await search(relics.map(({ id }) => [id]));
  const partners = sets.slice(0, SEARCH.partners).flat();
  heading('Build', 'Games', `Tactical wins at ${steps.length}`, 'Rote wins at 0', 'Blunt wins at 0');
  for (let size = 2; size <= 3; size++) {
    const larger = sets
      .slice(0, SEARCH.sets)
      .flatMap((set) => partners.filter((id) => !set.includes(id)).map((id) => [...set, id].sort()));
    sets = await search([...new Map(larger.map((set) => [set.join(), set])).values()]);
    for (const given of sets.slice(0, 2)) {
      const results = [];
      for (const kind of [{ difficulty: steps.length }, { policy: 'rote' }, { policy: 'blunt' }] as const)
        results.push(await run({ ...kind, relics: given }, 1 / 10));
      row(given.join(', '), at(results, 0).length, ...results.map((games) => percent(winRate(games))));
    }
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

function lostTo(boss: string, games: readonly Played[]): number {
  const isIt = ({ monsters }: { monsters: string }): boolean => monsters.split(' ').includes(boss);
  const met = games.filter(({ fights }) => fights.some(isIt));
  return mean(met, ({ won, fights }) => Number(!won && fights.slice(-1).some(isIt)));
}

export async function ladder({ ladder: steps = [] }: Content, run: Runner): Promise<void> {
  heading('Difficulty', 'Games', 'Won');
  for (let difficulty = 1; difficulty <= steps.length; difficulty++) {
    const games = await run({ difficulty });
    row(difficulty, games.length, percent(winRate(games), 1));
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
