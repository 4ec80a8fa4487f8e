import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cardOf } from '../../source/flows/card';
import { codeOfRun, dungeonOfCode, setupOfCode } from '../../source/flows/challenge';
import { runAtFight } from '../../source/flows/mods';
import { dungeonNamed } from '../../source/games/index';
import { findCode, readCode, writeCode } from '../../source/storage/challenge-code';
import { readRecording, recordingOf } from '../../source/storage/recording';
import { playOnFrom } from '../../source/storage/resume';
import { Run } from '../../source/storage/run';
import { compareResults } from '../../source/text/challenge';
import { run, runFiles, scratchFolder, WINNING_INPUT } from '../support/program';
import { KEY, PAUSE_MS, Session } from '../support/session';

beforeEach(() => void (process.env.CRAWLBRAWL_HOME = scratchFolder()));
afterEach(Session.endAll);

/** Codes that people hold. Never change one. */
const CLASSIC = '2C0J-0186-F055-MVZB-04G8-KT07-40K2-0RVF-23WC-3Y0';
const BATS = {
  code: '1C0J-QFMK-S2Y0-R000-05W3-FJGJ-9M',
  file: 'name: Bats\nextends: descent\nmonsters: { bat: { health: 30 } }\n',
};
const PINNED = {
  [CLASSIC]: [
    'classic',
    { seed: 'Zoë 🐉 & co', size: { width: 5, height: 6 } },
    { result: 'won', score: 120 },
  ],
  '1W0N-A000-P07E-M3RC-3C00-60G1-0S37-5000': [
    'descent',
    { seed: '2026-12-27', party: ['bard', 'monk', 'mage', 'ranger', 'healer'] },
    { result: 'lost', score: 1840, assisted: true },
  ],
  '140G-M0GA-0081-H3TE-7GT7-7G0': [
    'expedition',
    { seed: 'quinzan-9999', edition: 2, difficulty: 10 },
    { result: 'unfinished', score: null },
  ],
  '140G-40R3-Z8CG-03G7-EQ8C-ZMG': [
    'expedition',
    { seed: 'ashor-7', edition: 3, difficulty: 3 },
    { result: 'won', score: 3322 },
  ],
};

async function started(code: string) {
  const coded = readCode(code);
  const game = await dungeonOfCode(coded);
  return Run.start(game, setupOfCode(game, coded), false);
}

function playFirst(game: Run, moves: number) {
  for (let move = 0; move < moves && !game.isOver; move++) game.play(game.moment.frame.actions[0]);
  return game;
}

describe('a code', () => {
  test.each(Object.entries(PINNED))('%s means what it meant', async (code, [rules, setup, challenge]) => {
    const { header, moment } = await started(code);
    expect(moment).toEqual(dungeonNamed(rules).start(setup));
    expect(header.challenge).toEqual(challenge);
  });

  test('holds any seed, however it is wrapped, quoted or cased', () => {
    const seeds = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^(ashor|20\d\d-\d\d?)-\d{1,4}$/),
    );
    fc.assert(
      fc.property(seeds, fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, score, width) => {
        const coded = {
          rules: 'descent',
          difficulty: 0,
          seed,
          party: [],
          challenge: { result: 'won', score },
        };
        const wrapped = writeCode(coded).replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n> ');
        expect(readCode(`Ada wrote: ${wrapped.toLowerCase()} have fun!`)).toEqual(coded);
      }),
      { seed: 1 },
    );
  });

  test('with any one sign wrong, missing or doubled is refused', () => {
    const code = CLASSIC.replaceAll('-', '');
    const slips = [...code].flatMap((sign, place) =>
      ['', sign + sign, ...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'.replace(sign, '')].map(
        (typed) => code.slice(0, place) + typed + code.slice(place + 1),
      ),
    );
    expect(slips.filter(findCode)).toEqual([]);
    expect(() => readCode(slips[0])).toThrow('mistyped or cut short');
    expect(() => readCode('hello')).toThrow('"hello" is not a challenge code');
    expect(() => readCode('a '.repeat(6000))).toThrow('limit of 10,000');
  });

  test.each([{ edition: 9 }, { difficulty: 11 }, { party: [0, 1, 2, 3, 99] }])(
    'with %j is from a newer version',
    async (unknown) => {
      const code = writeCode({ ...readCode('140G-40R3-Z8CG-03G7-EQ8C-ZMG'), ...unknown });
      await expect(started(code)).rejects.toThrow('newer version');
    },
  );

  test('of a later format is from a newer version', () => {
    expect(() => readCode('0R10-J289-144X-CQN3-CG')).toThrow('newer version');
  });

  test('starts the same run with the party that was chosen, also from a run that was played on', async () => {
    const sent = Run.start(
      dungeonNamed('expedition'),
      { seed: 'the same', edition: 2, difficulty: 4 },
      false,
    );
    for (const verb of ['dismiss', 'recruit'])
      sent.play(sent.moment.frame.actions.find((action) => action.startsWith(verb)));
    const recording = recordingOf(playFirst(sent, 30));
    const { code } = codeOfRun(recording);
    expect(playFirst(await started(code), 30).moment).toEqual(sent.moment);

    const playedOn = readCode(codeOfRun(recordingOf(playOnFrom(recording, 20, false))).code);
    expect(playedOn).toEqual({ ...readCode(code), challenge: expect.objectContaining({ assisted: true }) });
  });

  test('of a trial needs no file', () => {
    const sent = run([
      'dungeon',
      '--json',
      '--campaign',
      resolve('assets/examples/trials/1-three-heroes.yaml'),
    ]);
    const { code } = run('share --json', { home: sent.home }).json();
    const challenge = { result: 'unfinished', score: null };
    expect(run(['play', code, '--json']).json()).toEqual({ ...sent.json(), challenge });
  });

  // A code holds a trial's content by its id, so a trial that was released must be kept as it is.
  test.each([
    '1C0J-QGE1-R7S0-T000-05GK-F7EA-HG',
    '1C0J-Q6C4-YB50-A000-05GH-XGZF-CM',
    '1C0J-QP6T-G37G-C000-05GW-Y7SG-G0',
    '1C0J-QVC8-PP1G-A000-05GX-PN7M-6R',
    '1C0J-QYEE-X28G-M000-05GZ-MC36-MR',
    '1C0J-QMMH-MBHG-T000-05GG-75VN-7R',
    '1C0J-QJCH-RY6G-C000-05GX-CXT0-HG',
    '180J-Q3DM-VN70-0001-C73E-S1RG',
    '180J-Q6M3-RC80-0001-C5MN-VGNN',
  ])('%s still finds its trial', (code) => {
    expect(run(['play', code, '--json']).json()).toMatchObject({
      seed: 'a',
      rules: expect.stringMatching(/^mod-/),
    });
  });

  test('is not given for a run that no code could start', async () => {
    const fight = runAtFight(dungeonNamed('descent'), { seed: 'x' }, false, 'bat');
    expect(codeOfRun(recordingOf(fight))).toEqual({ whyNoCode: expect.stringContaining('does not go back') });
    const edition1 = await readRecording('__tests__/fixtures/v2-expedition.jsonl');
    expect(codeOfRun(edition1)).toEqual({ whyNoCode: expect.stringContaining('no longer has') });
  });

  test('for a campaign file needs that file, named, listed or played before', async () => {
    const { home, status, stderr } = run(['play', BATS.code, '--json']);
    expect([status, stderr]).toEqual([2, expect.stringContaining("campaign file that isn't here")]);
    const [file, other] = [join(home, 'bats.yaml'), join(home, 'other.yaml')];
    writeFileSync(file, BATS.file);
    writeFileSync(other, BATS.file.replace('30', '31'));
    expect(run(['play', BATS.code, '--campaign', other]).stderr).toContain('not the campaign of the code');
    const first = run(['play', BATS.code, '--json', '--campaign', file], { home }).json();
    expect(run(['play', BATS.code, '--json'], { home }).json()).toEqual(first);

    mkdirSync(join(process.env.CRAWLBRAWL_HOME, 'campaigns'));
    copyFileSync(file, join(process.env.CRAWLBRAWL_HOME, 'campaigns', 'any name.yml'));
    expect((await started(BATS.code)).game.name).toBe('Mod: Bats');
  });
});

describe('a card', () => {
  test.each([
    ['draft', 'crawlbrawl · Draft · 🟦 Ada vs. 🟧 Bo\n🟧  unfinished, at 0 to 1'],
    ['tournament', 'crawlbrawl · Tournament · 🟦 Team A vs. 🟧 Team B\n🟧🟧  unfinished after 2 rounds'],
    ['league', expect.stringMatching(/^crawlbrawl · League of 6 teams.*\n🟨🟩 {2}Reds leads/)],
  ])('tells of a stored %s', async (id, card) => {
    expect(cardOf(await readRecording(`__tests__/fixtures/v2-${id}.jsonl`)).lines.join('\n')).toEqual(card);
  });

  test('of a league with playoffs has no champion before the final, and then counts the playoffs', () => {
    const { home, json } = run('league assets/examples/league.csv --playoff 4 --seed cup --json');
    const [file] = runFiles(home);
    expect(run('share', { home }).stdout).toMatch(
      new RegExp(`^[🟩🟨🟥]{5}🟩🟩  ${json().champion} is the champion`, 'mu'),
    );
    writeFileSync(file, readFileSync(file, 'utf8').split('\n').slice(0, 19).join('\n') + '\n');
    expect(run('share', { home }).stdout).toMatch(
      /unfinished after 17 matches\n[🟩🟨🟥]{5} .* topped the table/u,
    );
  });

  test('of a lost dungeon has its floors and score, and names nothing that is in it', () => {
    const lost = playFirst(Run.start(dungeonNamed('descent'), { seed: '2026-12-27' }, false), 5000);
    const { lines, code } = cardOf(recordingOf(lost), 70.6);
    expect(lines).toEqual([
      'crawlbrawl · Descent · daily 2026-12-27',
      expect.stringMatching(/^[🟩🟨]*🟥⬛+ {2}fell on floor \d of 5 · score \d+ · accuracy 71%$/u),
      `Beat it: crawlbrawl play ${code}`,
    ]);
  });

  test('says that a hint was taken, keeps a seed as text, and starts its run when pasted whole', () => {
    const seed = 'red \x1b[31m\nline';
    const sent = run(['dungeon', '--json', '--seed', seed, '--size', '5x5'], {
      input: `hint\n${WINNING_INPUT}`,
    });
    const { card, code } = run('share --json', { home: sent.home }).json();
    expect(card.split('\n')).toEqual([
      expect.stringContaining('Classic, 5x5 · seed red \\x1b[31m'),
      expect.stringMatching(/won · score [\d,]+ · accuracy \d+% · assisted$/),
      expect.stringContaining(code),
    ]);
    const challenge = {
      result: 'won',
      score: run('history --json', { home: sent.home }).json()[0].score,
      assisted: true,
    };
    expect(run(['play', card, '--json'], { input: WINNING_INPUT }).lines()).toEqual(
      sent.lines().flatMap((line) => (line.hint ? [] : { ...line, challenge })),
    );
  });
});

test.each([
  ['won', 1, 'lost', 900, 'Challenge won: you won with a score of 1; the sender fell with a score of 900.'],
  ['lost', 5, 'lost', 6, 'Challenge lost'],
  ['won', 5, 'won', 5, 'Challenge tied'],
  ['lost', 5, 'unfinished', null, 'Challenge: you fell with a score of 5; the sender had not finished.'],
])('%s with %d against %s with %s', (result, score, sent, sentScore, verdict) => {
  expect(compareResults({ result, score }, { result: sent, score: sentScore })).toContain(verdict);
});

test('a stored challenge is resumed as one, and its end compares the two', () => {
  const { stdout } = run('dungeon --plain --no-save --resume __tests__/fixtures/challenge.jsonl', {
    input: WINNING_INPUT,
  });
  expect(stdout).toMatch(/^A challenge: the sender won with a score of 120\.$/m);
  expect(stdout).toMatch(
    /Challenge won: you won with a score of 3,635; the sender won with a score of 120\.\n$/,
  );
});

test('plain mode takes a card line by line', async () => {
  const game = new Session('--plain');
  await game.sees('Type a number');
  await game.press('dungeon\rchallenge\r', 'Paste a challenge code');
  await game.press(
    `crawlbrawl · Classic\rBeat it: ${CLASSIC.slice(0, 20)}\r${CLASSIC.slice(20)}\r`,
    'Seed: Zo',
  );
});

test('on the screen, a pasted card is played, compared and shared in turn', async () => {
  const game = new Session();
  await game.sees('Five heroes');
  await game.press('1', 'Challenge');
  await game.click('Challenge', 'Paste a challenge code');
  await game.press(
    `\x1b[200~won\rBeat it: crawlbrawl play\r${CLASSIC}\r\x1b[201~${KEY.enter}`,
    'Left to clear',
  );
  await game.winByKeys();
  await game.sees('Challenge won');
  await game.settles(PAUSE_MS);
  await game.click('Share', /accuracy \d+%\n +Beat it: crawlbrawl play/);
  const [copied] = game.output.split(']52;c;').at(-1).split('\x07');
  expect(`${Buffer.from(copied, 'base64').toString()}\n`).toBe(run('share', { home: game.home }).stdout);
});
