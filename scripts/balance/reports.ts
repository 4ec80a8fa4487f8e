import type { Policy } from '../../source/analysis/bots/play';
import { summarise } from '../../source/analysis/bots/summary';
import { EXPEDITION } from '../../source/content/expedition/index';
import { countEach, sum, times } from '../../source/core/lists';
import { percent } from '../../source/text/words';
import { NOTHING, type Played, type Trial } from './trial';

/** Plays the usual number of games, times `scale`. */
export type Runner = (kind: Partial<Trial>, scale?: number) => Promise<Played[]>;

/** The gifts would win most games at difficulty 0, and then nothing could stand out. */
const GIFTED_DIFFICULTY = 10;

const mean = <T>(items: readonly T[], value: (item: T) => number): number => sum(items, value) / items.length;
const winRate = (games: readonly Played[]): number => mean(games, ({ won }) => Number(won));
const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => '-'));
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

async function targets(run: Runner): Promise<void> {
  const games = await run({});
  const wins = games.filter(({ won }) => won);
  const { deathsByLevel, medianActionsToWin } = summarise(games);
  heading(`Measure, of ${games.length} games`, 'Result');
  row('tactical wins', percent(winRate(games), 1));
  for (const policy of ['rote', 'default', 'random'] satisfies Policy[])
    row(`${policy} wins`, percent(winRate(await run({ policy })), 1));
  row('Median actions in a win', medianActionsToWin ?? 'none');
  row("A win's fights with its commonest opening", percent(mean(wins, sameOpening), 1));
  const pairs = wins.slice(1).map((win, index) => sharedFights(win, wins[index] ?? win));
  row(
    "A win's fights that another win met",
    percent(
      mean(pairs, (share) => share),
      1,
    ),
  );
  const shares = times(
    EXPEDITION.floors.length,
    (depth) => (deathsByLevel[depth + 1] ?? 0) / (games.length - wins.length),
  );
  row('Deaths by floor', shares.map((share) => percent(share)).join(', '));
  for (const { id } of EXPEDITION.floors.flatMap((floor) => ('bosses' in floor ? floor.bosses : []))) {
    const isIt = (fight?: { monsters: string }): boolean => fight?.monsters.split(' ').includes(id) ?? false;
    const met = games.filter(({ fights }) => fights.some(isIt));
    row(
      `Lost to ${id}, of those who met it`,
      percent(mean(met, ({ won, fights }) => Number(!won && isIt(fights.at(-1))))),
    );
  }
}

async function ladder(run: Runner): Promise<void> {
  heading('Difficulty', 'Games', 'Won');
  for (let difficulty = 0; difficulty <= (EXPEDITION.ladder?.length ?? 0); difficulty++) {
    const games = await run({ difficulty }, 0.3);
    row(difficulty, games.length, percent(winRate(games), 1));
  }
}

async function classes(run: Runner): Promise<void> {
  const games = await run({ start: 'mixed' }, 1.5);
  heading(`Class, in ${games.length} parties`, 'With', 'Without');
  for (const { id } of EXPEDITION.classes)
    row(
      id,
      ...[true, false].map((isIn) =>
        percent(winRate(games.filter(({ given }) => given.includes(id) === isIn))),
      ),
    );
}

/** Each game tries several things at once, at random, so that each is in many games. */
async function content(run: Runner): Promise<void> {
  const games = await run({ start: 'gifted', difficulty: GIFTED_DIFFICULTY }, 5);
  console.log(
    `\nWith gifts, at difficulty ${GIFTED_DIFFICULTY}: ${percent(winRate(games))} of ${games.length} games won.`,
  );
  const table = (title: string, chosen: string, ids: string[]): void => {
    heading(title, 'Games', 'Won', chosen);
    const rows = ids.map((id) => ({ id, own: games.filter(({ given }) => given.includes(id)) }));
    for (const { id, own } of rows.sort((one, other) => winRate(other.own) - winRate(one.own))) {
      const total = (place: 0 | 1): number => sum(games, ({ chances }) => chances[id]?.[place] ?? 0);
      row(id, own.length, percent(winRate(own)), total(0) > 0 ? percent(total(1) / total(0)) : '');
    }
  };
  table('Relic, from the start', 'Taken when offered', [...EXPEDITION.relics.map(({ id }) => id), NOTHING]);
  const skills = EXPEDITION.classes.flatMap(({ skills, lessons = [] }) => [...skills, ...lessons]);
  table(
    'Skill, mastered from the start',
    "Share of its hero's turns",
    skills.map(({ verb }) => verb),
  );
}

export const REPORTS: Readonly<Record<string, (run: Runner) => Promise<void>>> = {
  targets,
  ladder,
  classes,
  content,
};
