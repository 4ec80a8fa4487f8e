import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { both } from '../../source/arena/species';
import { sum } from '../../source/core/lists';
import { draft } from '../../source/games/draft/game';
import { parsePlayer } from '../../source/import/values';
import { Run } from '../../source/storage/run';
import { percent } from '../../source/text/words';
import { run, scratchFolder } from '../support/program';
import { savedAfter } from '../support/recordings';
import { wholeGame } from '../support/whole-games';

const FRIENDS = 'draft --seed 4 --player-a human:Ada --player-b human:Bo';

/** Always the first legal command, to the end of the series. */
function firstCommands() {
  const commands: string[] = [];
  let { frame } = draft.start({ seed: '4', players: { b: parsePlayer('human') } });
  for (; frame.actions.length > 0; frame = draft.play(frame, frame.actions[0]).frame)
    commands.push(frame.actions[0]);
  return commands;
}

const commands = firstCommands();
const picks = commands.slice(
  0,
  commands.findIndex((command) => command.startsWith('order')),
);

test('two computers print one line, the same for the same seed, and the series is listed and replayed', () => {
  const played = run('draft --json --seed 1 --player-a easy --player-b hard:Deep');
  const [last, ...more] = played.lines();
  expect(more).toEqual([]);
  expect(last).toMatchObject({ phase: 'over', turn: null, actions: [], edition: 1, command: null });
  expect(last.score[last.winner]).toBe(3);
  expect(run('draft --json --no-save --seed 1 --player-a easy --player-b hard:Deep').stdout).toBe(
    played.stdout,
  );
  expect(run('replay --json', played).stdout).toBe(played.stdout);
  expect(run('history --json', played).json()).toMatchObject([
    { game: 'draft', result: last.winner, teams: ['Rookie', 'Deep'] },
  ]);
});

test('a series that is left with an order sealed resumes to the same end', () => {
  const whole = run(`${FRIENDS} --json`, { input: commands.join('\n') }).lines();
  const cut = picks.length + 1;
  const { home } = run(`${FRIENDS} --json`, { input: commands.slice(0, cut).join('\n') });
  expect(run('draft --json --resume', { home, input: commands.slice(cut).join('\n') }).lines()).toEqual(
    whole.slice(cut),
  );
  expect(whole.at(-1).phase).toBe('over');
});

test.each(['--json', '--plain'])(
  '%s shows the same, live and in a replay, whichever order was sealed',
  (mode) => {
    const given = commands[picks.length].split(' ').slice(1);
    const [one, other] = [given, given.toReversed()].map((order) => {
      const input = [
        ...picks,
        `order ${order.join(' ')} 9`,
        `order ${order.join(' ')}`,
        'status',
        'try 2 1 3 4',
        'recap',
      ].join('\n');
      const played = run(`${FRIENDS} ${mode}`, { input });
      return played.stdout + run(`replay ${mode}`, played).stdout;
    });
    expect(one).toMatch(/"ordered"|Ada has set a lineup/);
    expect(one).toBe(other);
  },
);

test('a stored series keeps the prices that it began with', () => {
  const home = (process.env.CRAWLBRAWL_HOME = scratchFolder());
  const older: typeof draft = {
    ...draft,
    start(setup) {
      const { frame, ...moment } = draft.start(setup);
      const { content } = frame.state;
      const beasts = content.beasts.map((beast) => ({ ...beast, price: 1 }));
      return { ...moment, frame: { ...frame, state: { ...frame.state, content: { ...content, beasts } } } };
    },
  };
  Run.start(older, { seed: '4', players: { b: parsePlayer('human') } }, true).close();
  const { turn, gold } = run('draft --json --resume', { home, input: 'buy 1' }).lines()[1];
  expect([gold[turn], gold.a + gold.b]).toEqual([18, 35]);
});

test('plain mode takes bare numbers, says why it refuses, and reviews both orders', () => {
  const input = ['buy 9', ...commands.map((command) => command.replace(/\D/g, ''))].join('\n');
  const { stdout } = run(`${FRIENDS} --plain`, { input });
  expect(stdout.match(/^Sorry.*/gm)).toEqual([expect.stringContaining('"buy 9" is not a legal command')]);
  expect(stdout).toMatch(/^1\. [\w ]+, \d gold\. Beats .*Fears /m);
  expect(stdout).toMatch(/^Bo sent in .* with a chance of .*\n {2}The best order was/m);
  expect(stdout).toMatch(/takes the series, 3 to \d!\n$/);
  expect(stdout).toContain('as good as the best');
  expect(stdout).not.toMatch(/as good.*\n {2}The best order/);
});

test('plain mode resumes without the rules, and says how to keep', () => {
  const played = commands.slice(
    0,
    commands.findIndex((command) => command.startsWith('keep')),
  );
  const { home, stdout: begun } = run(`${FRIENDS} --plain`, { input: played.join('\n') });
  const { stdout: resumed } = run('draft --plain --resume', { home, input: '1' });
  expect([begun, resumed].map((text) => text.includes('Each side has 18 gold'))).toEqual([true, false]);
  expect(resumed).toContain('Sorry: keep 2 of your fighters, as in "keep 1 2".');
});

test.each([
  ['draft --player-b expert', 'a player is human, easy, normal or hard'],
  [`draft --player-a human:${'x'.repeat(101)}`, 'longer than the limit of 100'],
  ['draft --host 0 --player-b hard', 'is for two people'],
  ['draft --host 70000', 'the port must be'],
  ['draft --join hello', 'that is no invitation'],
  ['draft --resume', 'no unfinished run'],
  ['draft --resume --player-a hard', 'cannot be used with'],
  [
    'draft --no-save --resume __tests__/fixtures/v1-classic.jsonl',
    'this is a dungeon; go on with "crawlbrawl dungeon --resume"',
  ],
  [
    'dungeon --no-save --resume __tests__/fixtures/v2-draft.jsonl',
    'this is a draft; go on with "crawlbrawl draft --resume"',
  ],
  [
    'draft --no-save --resume __tests__/fixtures/v2-league.jsonl',
    'this is a league; watch it with "crawlbrawl replay"',
  ],
])('%s is refused', (args, reason) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

test('in plain mode a name, or its first letters, does what its number does', () => {
  const { frame } = draft.start({ seed: '4', players: { b: parsePlayer('human') } });
  const state = {
    ...frame.state,
    market: ['mummy', 'wisp', 'medusa', 'blue-men'],
    teams: both(() => ['ooze', 'harry-potter', 'hydra']),
  };
  const meant = (phase, line) => draft.narrator.shorthand?.({ ...frame, state: { ...state, phase } }, line);
  expect(
    ['wisp', 'buy wisp', 'wi', 'blue men', 'blue-men', 'bluemen', 'm', 'ooze'].map((line) =>
      meant('pick', line),
    ),
  ).toEqual(['buy 2', 'buy 2', 'buy 2', 'buy 4', 'buy 4', 'buy 4', undefined, undefined]);
  expect(meant('order', 'order hydra, harry potter 1')).toBe('order 3 2 1');
  expect(meant('keep', 'hyd ooze')).toBe('keep 1 3');
  expect(['m', 'buy ooze'].map((line) => draft.narrator.whyNot?.({ ...frame, state }, line))).toEqual([
    '"m" could be Mummy or Medusa',
    'Ooze is not on the market',
  ]);
});

test('an order can be tried while lining up, and the recap tells teams from orders and dice', () => {
  const lines = run(`${FRIENDS} --json`, { input: commands.join('\n') }).lines();
  const { orders, actions } = lines[picks.length];
  const matches = lines.flatMap(({ events }) => events.filter(({ type }) => type === 'match'));
  expect(orders.map(({ command }) => command)).toEqual(actions);
  expect(sum(orders, ({ meanChance }) => meanChance) / orders.length).toBeCloseTo(
    matches[0].review.a.teamChance,
    10,
  );
  expect(lines.at(-1).recap.matches).toMatchObject(
    matches.map(({ number, lineups, winner, review }) => ({ number, lineups, winner, review })),
  );

  const { command, meanChance, worstChance, bestChance } = orders.at(-1);
  const input = [...picks, command.replace('order', 'try'), 'try 1', ...commands.slice(picks.length)].join(
    '\n',
  );
  const { stdout } = run(`${FRIENDS} --plain`, { input });
  expect(stdout).toContain(
    `that order has ${percent(meanChance)}: from ${percent(worstChance)} to ${percent(bestChance)}`,
  );
  expect(stdout).toContain('An order names each of your fighters once, as in "try 1 2');
  expect(stdout).toContain(`Over all orders, Ada's team had ${percent(matches[0].review.a.teamChance)}`);
  const expected = sum(matches, ({ review }) => review.a.chance).toFixed(1);
  expect(stdout).toContain(`Dice: Ada won ${lines.at(-1).score.a} for ${expected} expected`);
});

test('a series that an earlier release stored has its whole recap, also when it is played on', async () => {
  const { stored, moments } = await wholeGame('draft');
  const matches = moments.flatMap(({ events }) => events.filter(({ type }) => type === 'match'));
  const cut = moments.findIndex(({ frame }) => frame.state.results.length === 2);
  const { file } = savedAfter(stored, cut);
  const input = moments.flatMap(({ command }, index) =>
    index > cut && moments[index - 1].frame.state.turn === 'a' ? command : [],
  );
  const { recap } = run(['draft', '--json', '--resume', file], { input: input.join('\n') })
    .lines()
    .at(-1);
  expect(recap.matches.map(({ lineups }) => lineups)).toEqual(matches.map(({ lineups }) => lineups));
  expect(run(['review', file, '--json']).json()).toEqual(recap);
  expect(run(['review', file]).stdout.match(/^Match \d: /gm)).toHaveLength(matches.length);
});

test("own creatures are sold at their cost, take a namesake's place, and are left out if nobody could pay", () => {
  const file = join(scratchFolder(), 'own.csv');
  const rows = ['Wisp,3d6,1d6,2,14', 'Grue,1d4,1d4,0,3', 'Godzilla,20d20,1d6,50,200'];
  writeFileSync(file, ['type,attack,defense,armor,strength', ...rows].join('\n'));
  const played = run(`${FRIENDS} --json --creatures ${file}`);
  expect(played.stderr).toMatch(/Left out of the market.*Godzilla \([\d,]+ gold\)/);
  const { market } = played.json();
  const [wisp, grue] = ['wisp', 'grue'].map((own) => market.filter(({ type }) => type === own));
  expect([wisp, grue]).toMatchObject([
    [{ beats: expect.arrayContaining(['grue']) }],
    [{ price: 1, beats: [] }],
  ]);
  rmSync(file);
  expect(run('draft --json --resume', played).json().market).toEqual(market);
});
