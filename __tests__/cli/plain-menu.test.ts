import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';

/** Answers are given between bars. Unless told to expect them, there must be no complaints. */
function menu(answers: string, { home = scratchFolder(), args = '--plain', complaints = 0 } = {}) {
  const { status, stdout, stderr } = run(args, { home, input: `${answers.replaceAll('|', '\n')}\n` });
  expect([status, stderr.replace(/^Working.*\n/gm, '')]).toEqual([0, '']);
  expect(stdout.match(/^Sorry.*/gm) ?? []).toHaveLength(complaints);
  return { stdout, home, games: () => run('history --json', { home }).json() };
}

const endsAtTheMenu = /main menu\.(.*\n(\d+\. .*\n)+Type a number|.*help for the list).*\n$/;

test('the released numbers keep their meanings, and the menu says where to start', () => {
  expect(menu('').stdout).toMatch(
    /1\. Classic dungeon\. Play this first\n2\. Descent.*\n3\. Tournament.*\n4\. Odds of all.*\n5\. Odds and best.*\n6\. Let a bot.*\n7\. History[^]*\nClassic dungeon\. Seed/,
  );
});

// prettier-ignore
test.each([
  ['', 'Classic|Descent|Tournament|Odds of all|Odds and best|Let a bot|History|Expedition|Draft|League|Daily and|Fair matches|Creatures|Rules'],
  ['9', 'Rookie|Trader|Shark|A friend'],
  ['10', 'Random teams|Type them|Roster file|Six clubs|Load your'],
  ['10|4', 'Start, with results|Start, and hear|Odds|Teams|Edit|Save'],
  ['10|4|1', 'Rematch|Matches of one|Save the table|Replay|Main menu'],
  ['11', 'Daily Classic|Daily Descent|Daily Expedition|Custom Classic|Custom Descent|Custom Expedition'],
  ['12', 'Fair match|Type them|Roster file|Grudge|Eight|Menagerie|Load your'],
  ['12|4', 'Start, with results|Start, and hear|Teams and odds|Best order for Team A|Best order for Team B|Fair match|Edit|Save'],
  ['12|4|1', 'Rematch|Loser pile|Turning point|Replay|Main menu'],
  ['12|4|7|1', 'Done|Replace|Name a fighter|Name the team|Add|Move|Remove'],
  ['13', 'Ranking|One creature|Duel of two|Save the duel|Bots|Load your'],
  ['14', 'How to play|Tournament|Draft|League|Codex|Ladder'],
])('in a pipe, the menu after "%s" has its released entries first', (answers, labels) => {
  const lines = labels.split('|').map((label, place) => `${place + 1}\\. ${label}.*\\n`);
  expect(menu(answers || 'quit').stdout).toMatch(new RegExp(`\\n${lines.join('')}`));
});

test('the first line names the words that work everywhere', () => {
  expect(menu('quit').stdout).toMatch(/^Welcome.* help .* back .* menu .* quit .*\n/);
});

test('a menu that one comes back to reads only what has changed', () => {
  expect(menu('1|back|2|back').stdout).toMatch(/main menu\.\n1\. Continue.*\nType .*help for the list.*\n$/);
});

test('a type is known by its first letters, and a near miss gets a question', () => {
  const { stdout } = menu('creatures|duel of|vamp|ogre|m|barb', { complaints: 2 });
  expect(stdout).toMatch(/did you mean "ooze"\?\n[^]*Vampire beats Barbarian 72.42% of the time/);
});

test('a default is named only where a blank line takes it', () => {
  const { stdout } = run('tournament', { input: '\n1\nmedusa\n' });
  expect(stdout.match(/Blank for.*|Sorry/g)).toEqual(['Sorry', 'Blank for Medusa No.1.']);
});

test('damaged settings are told of', () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'settings.json'), '{"creatures": 1}');
  expect(run('--plain', { home }).stderr).toContain('settings.json: "creatures" must be a path');
});

describe('back and menu', () => {
  test('b is Team B where that is a choice, and back elsewhere', () => {
    expect(menu('fair|grudge|edit|b|b').stdout).toMatch(/\nTeam B: .*\nWhat to change[^]*Edit which team/);
  });

  test.each([
    ['a dungeon', '1'],
    ['a draft', 'draft||'],
    ["a fighter's name", '3|1|medusa'],
    ['a path', 'fair|roster'],
    ['the editor', 'fair|grudge|edit|1|move|1'],
  ])('menu leads out of %s', (_, answers) => {
    expect(menu(`${answers}|menu`).stdout).toMatch(endsAtTheMenu);
  });

  test('a game that is left can be continued at once, and quit ends the program', () => {
    const { stdout, games } = menu('1|back|1|quit|2');
    expect(stdout).toMatch(/Seed: (\S+)\n[^]*1\. Continue\. Classic, .*, seed \1\n[^]*Seed: \1\n/);
    expect(games()).toHaveLength(1);
  });

  test('a game that a command opened leads to the menu too, which then keeps --no-save', () => {
    const { stdout, games } = menu('menu|2', { args: 'dungeon --plain --no-save' });
    expect(stdout).toMatch(/main menu[^]*Descent dungeon/);
    expect(games()).toEqual([]);
  });

  test('back takes one answer back, and a name with a capital is a name', () => {
    const { stdout } = menu('3|5|back|2|medusa|Oops|back|vampire|back|harry|Back|random|');
    expect(stdout).toMatch(/Team A: Back \(Harry Potter\), [^,]*\n[^]*Round 1: Team A Harry Potter Back/);
  });
});

describe('dungeons', () => {
  test('daily and custom ones get their seed and size', () => {
    const { games, stdout } = menu('daily|daily desc|back|custom cl|My Seed|4x4|6x5|map', { complaints: 1 });
    expect(games()).toMatchObject([
      { rules: 'classic', seed: 'My Seed' },
      { rules: 'descent', seed: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
    ]);
    expect(stdout).toMatch(/explore\.\n([.MTRSX]{6}\n){5}X you/);
  });

  test('an ending offers the next game', () => {
    const { stdout, home } = run('--plain', { input: `daily\ncustom cl\nember\n\n${WINNING_INPUT}same\n` });
    expect(stdout).toMatch(
      /Victory![^]*What next\?\n1\. New game\n2\. Same seed.*\n3\. Replay.*\n4\. Main menu[^]*Classic dungeon\. Seed: ember/,
    );
    expect(menu('history|fame', { home }).stdout).toMatch(
      /Unfinished.*try 2[^]*Hall of fame, Classic\n.*\n1\. .*ember/,
    );
  });

  test('a pipe that never asked for --plain ends with its game', () => {
    const { stdout } = run([], { input: `1\n${WINNING_INPUT}1\n` });
    expect(stdout).toMatch(/\nSeed: \S+\n$/);
  });

  test('the codex and the ladder can be looked up', () => {
    expect(menu('rules|ladder|codex|monsters|ogre').stdout).toMatch(/\n10\. [^]*\nOgre: floor[^]*health \d+/);
  });
});

describe('tournaments and leagues', () => {
  const teamsIn = (file: string) => JSON.parse(readFileSync(file, 'utf8').split('\n')[1]!).opening.teams;

  test('a fair match is played for its results, and again with the same teams', () => {
    const { stdout, home } = menu('fair|fair|2|1|turning|loser|rematch');
    const [a, b] = /wins ([\d.]+)%, Team B ([\d.]+)%/.exec(stdout)!.slice(1).map(Number);
    expect(Math.abs(a! / (a! + b!) - 0.5)).toBeLessThanOrEqual(0.051);
    expect(stdout).toMatch(/began at[^]*The loser pile/);
    expect(stdout).not.toContain('hits for');
    const [first, second] = runFiles(home).map(teamsIn);
    expect(second).toEqual(first);
  });

  test('typed teams can meet again', () => {
    expect(menu('3|1|1|Vlad|4|Hissa|no|same').stdout.match(/Round 1: Team A Vampire Vlad/g)).toHaveLength(2);
  });

  test('teams are edited, saved as a roster without replacing a file unasked, and loaded again', () => {
    const file = join(scratchFolder(), 'teams.csv');
    const edits = 'remove|1|add|hydra|Hy|move|3|1|name a|2|Nos|replace|3|4||name the|Owls|done';
    const { stdout } = menu(
      `fair|grudge|edit|1|${edits}|save|${file}|best|edit|2|remove|1||save|${file}|no|back`,
    );
    expect(stdout).toMatch(/(The best of all orders)[^]*already there/);
    expect(menu(`fair|roster|${file}.no|${file}`, { complaints: 1 }).stdout).toMatch(
      /\nOwls: Hy \(Hydra\), Nos \(Vampire\), Medusa No\.1 \(Medusa\)\.\n.*: Perry Otter/,
    );
  });

  test('custom creatures are remembered until they are put away, but not for a script', () => {
    const { home } = menu('creatures|load|assets/examples/creatures.csv');
    expect(menu('4', { home }).stdout).toContain('\nCockatrice beats');
    expect(run([], { home, input: '4\n' }).stdout).toContain(run('odds').stdout);
    expect(menu('creatures|put|menu|4', { home }).stdout).not.toContain('Cockatrice beats');
  });

  test('creature files add up, are shown as loaded, and outlive one that is gone', () => {
    const [first, second] = ['Ogre,1,1,0,1\nImp,1,1,0,1', 'Elf,1,1,0,1\nImp,2,2,0,2'].map((rows) => {
      const file = join(scratchFolder(), 'mine.csv');
      writeFileSync(file, `type,attack,defense,armor,strength\n${rows}`);
      return file;
    });
    const { home, stdout, stderr } = run('--plain', {
      input: ['fair', 'load', first, 'load', second].join('\n'),
    });
    expect(stdout).toContain('remembered: Ogre, Imp and Elf.');
    expect(stderr).toContain(`${second}: its numbers for "Imp" are used, not those in ${first}`);
    expect(menu('fair', { home }).stdout).toMatch(
      /From the five and 3 of your own[^]*away\. Loaded: Ogre and 2 more/,
    );
    rmSync(first);
    expect(menu('league', { home }).stdout).toMatch(/the bestiary and 2 of your own[^]*Loaded: Elf and Imp/);
    expect(menu('fair|put', { home }).stdout).toMatch(/Back to the five[^]*The quickest way to a fight/);
  });

  test('a typed league has its odds, its matches and its table to save', () => {
    const file = join(scratchFolder(), 'table.csv');
    const { stdout } = menu(
      `league|type|3|1|Ants|1||ants|Bees|||r|odds|1|matches|bees|1|back|back|save|${file}`,
      {
        complaints: 1,
      },
    );
    expect(stdout).toMatch(/Ants can expect[^]*won the league[^]*The chance of Bees was[^]*Round 1: /);
    expect(readFileSync(file, 'utf8').trimEnd().split('\n')).toHaveLength(4);
  });
});

test.each([
  [
    'tournament assets/examples/grudge-match.csv',
    /\nRound 1: .*\n( {2}.*\n)+How many.*\nRound 3: [^]*\nTeam A: \d/,
  ],
  ['league assets/examples/league.csv', /(\n.* (beat|drew).*\nHow many.*){2}\nLeague of 6/],
])('History steps through a %s', (args, told) => {
  const { home } = run(`${args} --json --seed 7`);
  expect(menu('history|step 1|2|99', { home }).stdout).toMatch(told);
});

test('History replays, steps, plays again, and deletes only after a yes', () => {
  const { home } = run('dungeon --json --seed a', { input: 'explore\nexplore\nauto\n' });
  const { stdout, games } = menu('history|step 1||back|replay 1|again 1|back|delete 2||delete 2|yes', {
    home,
  });
  expect(stdout).toMatch(/> explore\nYou find 3 treasure\.\nHow many steps[^]*> auto[^]*try 2[^]*Deleted/);
  expect(games()).toMatchObject([{ seed: 'a', attempt: 1 }]);
  expect(run('replay --json', { home }).lines()).toHaveLength(1);
});
