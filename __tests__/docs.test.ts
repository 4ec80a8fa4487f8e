import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { bestiaryTables } from '../scripts/bestiary-tables';
import { MISS_CHANCE, rollMonsters } from '../source/classic/fight';
import { CLASSIC_TRAP, startClassic } from '../source/classic/rules';
import { createProgram } from '../source/cli/program';
import { BESTIARY, DRAFT_TERMS } from '../source/content/bestiary/index';
import { EXPEDITION } from '../source/content/expedition/edition-3';
import { SeededDice } from '../source/core/dice';
import { LIMITS, LINK_LIMITS } from '../source/core/limits';
import { countTiles } from '../source/dungeon/level';
import { COMMAND_NAMES } from '../source/flows/commands';
import { activeCommands } from '../source/flows/keymap';
import { readCreatureFiles } from '../source/import/creature-table';
import { withCommas } from '../source/text/words';
import { helpRow } from '../source/ui/kit/keys/legend';
import { withCustom } from './support/arena';
import { seeds } from './support/dungeon';

const page = (name: string) => readFileSync(`docs/${name}.md`, 'utf8').replace(/ +/g, ' ');

test('the manual lists every key as the help screen does', () => {
  const rows = COMMAND_NAMES.flatMap((name) => activeCommands({ [name]: () => {} }, {})).map(helpRow);
  expect(rows).toHaveLength(COMMAND_NAMES.length);
  expect(rows.filter(({ keys, help }) => !page('keys').includes(`| \`${keys}\` | ${help} |`))).toEqual([]);
});

test('every link of the manual leads to a file, and to a heading in it', () => {
  const anchorsOf = (file: string) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${file} ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test('the manual gives each command the options that it has', () => {
  const usages = page('command-line').split('```')[1].split('\ncrawlbrawl ');
  for (const command of createProgram().commands) {
    const own = usages.filter((usage) => usage.startsWith(command.name()));
    const named = new Set([...own.join().matchAll(/--[a-z-]+/g), ['--json'], ['--plain']].flat());
    expect([command.name(), named]).toEqual([
      command.name(),
      new Set([command, ...command.commands].flatMap(({ options }) => options.map(({ long }) => long))),
    ]);
  }
});

test('the manual has the limits as they are', () => {
  const limit = Object.fromEntries(Object.entries(LIMITS).map(([name, most]) => [name, withCommas(most)]));
  const phrases = [
    `${limit.nameLength} characters; ${limit.seedLength} |`,
    `| ${limit.lineLength} characters`,
    `| ${limit.pastedCard} characters`,
    `${limit.smallestBoard}x${limit.smallestBoard} to ${limit.largestBoard}x${limit.largestBoard} |`,
    `| ${limit.typedTeamSize} when typed in; ${limit.teamSize} from`,
    `| ${limit.leagueTeams} teams; ${limit.leagueFighters} fighters; ${limit.leagueFiles} files; ${limit.leagueCreatures} creatures`,
    `| ${LIMITS.tableBytes / 2 ** 20} MB; ${limit.creatures} creatures; ${limit.tableRows} rows`,
    `| ${LIMITS.runFileBytes / 2 ** 20} MB |`,
    `| ${limit.simulations}; ${limit.botGames}, or ${limit.savedBotGames} with`,
  ];
  expect(phrases.filter((phrase) => !page('command-line').includes(phrase))).toEqual([]);
});

test('the manual has the limits of a link as they are', () => {
  const { silenceMs, linesASecond, guestBytes, hostBytes } = LINK_LIMITS;
  expect(page('draft')).toContain(
    `${silenceMs / 1000} seconds of silence, ${linesASecond} lines in a second`,
  );
  expect(page('draft')).toContain(
    `past ${guestBytes / 2 ** 10} kB (${hostBytes / 2 ** 20} MB from the host)`,
  );
});

test("the manual's classic tables have the numbers that are rolled", () => {
  const games = seeds(200).map((seed) => startClassic(seed));
  const members = games.flatMap(({ party }) => party.members);
  const monsters = seeds(200).flatMap((seed) => rollMonsters(SeededDice.from(seed)));
  const range = (values: number[]) => `${Math.min(...values)} to ${Math.max(...values)}`;
  const vitals = (all) =>
    `${range(all.map(({ health }) => health))} | ${range(all.map(({ power }) => power))}`;
  const phrases = [
    ...[...'MTR'].map(
      (tile) => `\`${tile}\` | ${range(games.map(({ levels }) => countTiles([levels[0]], tile)))}`,
    ),
    `time gives ${CLASSIC_TRAP.treasure.join(' to ')} treasure`,
    `0 to ${CLASSIC_TRAP.mostDamage} damage`,
    `(four) | ${vitals(members)} | Deals its power to one monster; misses ${MISS_CHANCE.party}%`,
    `(one) | ${vitals(members)} |`,
    `Monster | ${vitals(monsters)} | Deals its power to a random member; misses ${MISS_CHANCE.monsters}%`,
  ];
  expect(phrases.filter((phrase) => !page('rules').includes(phrase))).toEqual([]);
});

test('a creature file takes the headings and has the limits that the manual gives', () => {
  const manual = page('odds');
  const header = 'type,attack,defense,armor,strength,abilities';
  const row = 'Orc,2d6,1d6,2,9,glare 9';
  const others = [...manual.matchAll(/^\| `(\w+)`.*\| (`[A-Z].*`) \|$/gm)].flatMap(([, usual, list]) =>
    list.split(', ').map((other) => header.replace(usual, other.slice(1, -1))),
  );
  expect(others.length).toBeGreaterThan(10);
  for (const other of others)
    expect(
      readCreatureFiles(
        [other],
        () => Buffer.from(`${other}\n${row}`),
        () => {},
      ),
    ).toEqual(withCustom(row));
  const { creatureNumber, diceCount, diceSides, roll } = LIMITS;
  const phrases = [
    `\`armor\` | 0 to ${creatureNumber}.`,
    `\`strength\` | 1 to ${creatureNumber}.`,
    `${diceCount} dice of at most ${diceSides} sides, and can't roll more than ${withCommas(roll)}`,
  ];
  expect(phrases.filter((phrase) => !manual.includes(phrase))).toEqual([]);
});

test.each(Object.entries(bestiaryTables(BESTIARY)))(
  '%s.md has its creatures and abilities as they are',
  (name, tables) => {
    for (const rows of Object.values(tables))
      expect(`${page(name)}\n`).toContain(`- |\n${rows.join('\n')}\n\n`);
  },
);

test("the manual has the draft's numbers as they are", () => {
  const manual = page('draft').replace(/\n +/g, ' ');
  const { purse, marketSize, teamSize, consolation, kept, winsNeeded, mostMatches } = DRAFT_TERMS;
  const phrases = [
    `for edition ${BESTIARY.edition}`,
    `has ${purse} gold`,
    `the ${marketSize} creatures`,
    `each has ${teamSize}`,
    `gets ${consolation} gold`,
    `keeps ${kept} fighters`,
    `win ${winsNeeded} matches`,
    `after ${mostMatches} matches`,
  ];
  expect(phrases.filter((phrase) => !manual.includes(phrase))).toEqual([]);
});

test("the manual has Expedition's numbers as they are", () => {
  const manual = page('expedition');
  const { edition, focus, survey, route, ladder, afterBoss, growth } = EXPEDITION;
  const phrases = [
    `is edition ${edition}`,
    `holds up to ${focus.most}`,
    `${survey.fights} fights, ${survey.elites} elite, ${survey.events} event`,
    `${route.extraRooms.join(' to ')} more rooms`,
    `${route.unseen} rooms are unseen`,
    `has ${survey.torches} torches`,
    `${ladder.length} steps`,
    `gains ${afterBoss.health} full health and ${afterBoss.power} power, and heals ${afterBoss.healing}%`,
    `${growth.power} power and ${growth.health} health`,
    `can know ${growth.mostSkills}`,
  ];
  expect(phrases.filter((phrase) => !manual.includes(phrase))).toEqual([]);
});

test('no two exported types have one name, as the architecture page says', () => {
  const files = readdirSync('source', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  const names = files.flatMap(
    (file) =>
      readFileSync(`source/${file}`, 'utf8').match(/(?<=^export (abstract )?(type|interface|class) )\w+/gm) ??
      [],
  );
  expect(names).toContain('Moment');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
