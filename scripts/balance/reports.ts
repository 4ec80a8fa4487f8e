import { median, type Policy, summarise } from '../../source/analysis/bots/play';
import type { Content } from '../../source/campaign/model/content';
import { lessonsOf } from '../../source/campaign/model/skills';
import { at, countEach, sum } from '../../source/core/lists';
import { percent } from '../../source/text/words';
import { gainsOf } from './gains';
import { onBosses, type Played, type Runner } from './trial';
import { type Judge, verdictOnRelic, verdictOnSkill } from './verdicts';

const mean = <T>(items: readonly T[], value: (item: T) => number): number => sum(items, value) / items.length;
const winRate = (games: readonly Played[]): number => mean(games, ({ won }) => Number(won));
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '-'));
}

export async function targets({ floors }: Content, run: Runner): Promise<void> {
  const games = await run({});
  const wins = games.filter(({ won }) => won);
  const { deathsByLevel, medianActionsToWin } = summarise(games);
  heading(`Measure, of ${games.length} games`, 'Result');
  row('tactical wins', percent(winRate(games), 1));
  for (const policy of ['rote', 'default', 'random'] satisfies Policy[])
    row(`${policy} wins`, percent(winRate(await run({ policy })), 1));
  row('Median actions in a win', medianActionsToWin ?? 'none');
  row("A win's fights with its commonest opening", percent(mean(wins, sameOpening), 1));
  const shared = wins.slice(1).map((win, index) => sharedFights(win, at(wins, index)));
  row("A win's fights that another win met", percent(mean(shared, Number), 1));
  const deaths = floors.map((_, depth) => (deathsByLevel[depth + 1] ?? 0) / (games.length - wins.length));
  row('Deaths by floor', deaths.map((share) => percent(share)).join(', '));
  for (const { id } of floors.flatMap((floor) => ('bosses' in floor ? floor.bosses : [])))
    row(`Lost to ${id}, of those who met it`, percent(lostTo(id, games)));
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
