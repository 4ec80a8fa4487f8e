// The web page, opened as a file in a real browser. `npm run test:page` runs these.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { EMPTY_PAGE, launchBrowser, PHONE, Tab } from '../support/browser';
import { run, runFiles, scratchFolder } from '../support/program';

let browser: Browser;
let context: BrowserContext;
let tabs: Tab[] = [];

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
afterEach(async () => {
  await context?.close();
  const faults = tabs.flatMap((tab) => tab.faults);
  tabs = [];
  expect(faults).toEqual([]);
});

async function anotherTab(file?: string, expected?: string | RegExp) {
  tabs.push(await Tab.open(context, file, expected));
  return tabs.at(-1)!;
}

async function open(
  file?: string,
  expected?: string | RegExp,
  options: BrowserContextOptions & { script?: string } = {},
) {
  context = await browser.newContext({ viewport: { width: 900, height: 520 }, ...options });
  if (options.script) await context.addInitScript(options.script);
  return anotherTab(file, expected);
}

function saved(name: string, content: string | Buffer) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

function pageOf(args: string | string[], input = '') {
  const { home, status } = run(args, { input });
  const page = join(home, 'game.html');
  expect([status, run(['share', '--html', page], { home }).status]).toEqual([0, 0]);
  return { page, file: runFiles(home)[0] };
}

/** Into a new Expedition's first fight, and through its first move. */
async function firstBlow(tab: Tab) {
  await tab.choose('Dungeon');
  await tab.choose('Expedition', 'Begin');
  await tab.press('Enter', 'torch');
  await tab.press('Enter', /▸ Kestrel[^]*Enter use/);
  return tab.press('1', /▸ Ysolde[^]*Enter use/);
}

async function downloadNewest(tab: Tab) {
  await tab.choose('History', 'Last played');
  const { name, bytes } = await tab.download(() => tab.press('p'));
  return saved(name, bytes);
}

describe('the empty page', () => {
  test('has a title, leaves out what only a terminal can do, and fits any window', async () => {
    const tab = await open();
    expect(await tab.page.title()).toBe('crawlbrawl');
    expect(await tab.text()).not.toContain('quit');
    expect(await tab.choose('Settings', 'Motion:')).not.toMatch(/Mouse|Colours|Letters only/);
    await tab.press('Escape', 'Tournament');
    expect(await tab.choose('Draft', 'Rookie')).not.toMatch(/Host|Join/);
    for (const [width, height] of [
      [320, 480],
      [1920, 1080],
      [700, 260],
    ]) {
      await tab.page.setViewportSize({ width, height });
      await tab.page.waitForFunction(() => {
        const { left, top, right, bottom } = document.querySelector('.xterm-screen')!.getBoundingClientRect();
        const fills = right - left > 0.9 * innerWidth || bottom - top > 0.9 * innerHeight;
        return fills && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      });
      expect(await tab.waitFor('Esc back')).not.toContain('Too small');
    }
  });

  test('says so where there is no JavaScript', async () => {
    context = await browser.newContext({ javaScriptEnabled: false });
    const page = await context.newPage();
    await page.goto(`file://${EMPTY_PAGE}`);
    expect(await page.locator('noscript p').isVisible()).toBe(true);
  });

  test('keeps a game and a setting through a reload, and gives the run that a terminal gives', async () => {
    const tab = await open();
    await tab.choose('Settings');
    await tab.choose('Motion', 'Motion: fast');
    await tab.press('Escape');
    await firstBlow(tab);
    await tab.page.reload();
    await tab.choose('Settings', 'Motion: fast');
    await tab.press('Escape');
    await tab.choose('Continue', /▸ Ysolde[^]*Enter use/);
    await tab.press('1', /▸ Tam[^]*Enter use/);
    await tab.press('Escape');

    const file = await downloadNewest(tab);
    const inPage = run(['replay', file, '--json']).lines();
    const records = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const commands = records.flatMap(({ action }) => action ?? []);
    expect(commands).toHaveLength(4);
    const terminal = ['dungeon', '--rules', 'expedition', '--seed', records[0].seed, '--json'];
    const inTerminal = run(terminal, { input: `${[...commands, 'auto'].join('\n')}\n` }).lines();
    expect(inPage).toEqual(inTerminal.slice(0, -1));
    expect(run(['dungeon', '--resume', file, '--json'], { input: 'auto\n' }).lines()[1]).toEqual(
      inTerminal.at(-1),
    );
  });

  test('gives a game to one tab at a time', async () => {
    const first = await open();
    const second = await anotherTab();
    await first.page.bringToFront();
    await firstBlow(first);
    await second.page.bringToFront();
    await second.choose('History', 'Expedition');
    await second.press('Enter', 'open in another tab');
    await second.press('d', 'for good?');
    await second.press('y', 'open in another tab');
    await first.press('1', /▸ Tam[^]*Enter use/);
    await first.page.close();
    await second.press('n', 'Last played');
    expect(await second.press('Enter', 'Enter use')).toContain('▸ Tam');
  });

  test("takes over another tab's last change, when several are read at once", async () => {
    const first = await open();
    const second = await anotherTab();
    await second.page.evaluate(`window.held = [];
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function (range) {
        const request = getAll.call(this, range);
        const set = (hear) => request.addEventListener('success', () => held.push([request.result.length, hear]));
        return Object.defineProperty(request, 'onsuccess', { set });
      };`);
    await first.page.bringToFront();
    await firstBlow(first);
    await first.press('Escape Escape');
    await first.choose('History', 'Last played');
    await first.press('d', 'for good?');
    await first.press('y', 'No games yet');
    await second.page.bringToFront();
    await second.page.waitForFunction('held.some(([pieces]) => pieces === 0)');
    await second.page.evaluate('(async () => { for (const [, hear] of held) await hear(); })()');
    await second.choose('History', 'No games yet');
  });

  test('keeps the dialog for files open while a key is held down', async () => {
    const tab = await open();
    const { home } = run('dungeon --json --seed held', { input: 'explore\n' });
    const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.choose('Open a run')]);
    await tab.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { repeat: true }))");
    await chooser.setFiles(runFiles(home));
    await tab.waitFor('From a file');
  });

  test('plays on where storage is forbidden', async () => {
    const script = "indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }";
    const tab = await open(undefined, undefined, { script });
    expect(await tab.banner()).toContain('forbids');
    await firstBlow(tab);
    await tab.press('Escape Escape');
    expect(run(['replay', await downloadNewest(tab), '--json']).lines()).toHaveLength(4);
  });

  test('plays on where storage is full, and saves all once there is room', async () => {
    const script = `const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (piece) {
        if (!sessionStorage.hasRoom) throw new DOMException('full', 'QuotaExceededError');
        return put.call(this, piece);
      };`;
    const tab = await open(undefined, undefined, { script });
    await firstBlow(tab);
    expect(await tab.banner()).toContain('is full');
    await tab.page.evaluate(() => (sessionStorage.hasRoom = true));
    await tab.press('1', /▸ Tam[^]*Enter use/);
    await tab.page.locator('#banner').waitFor({ state: 'hidden' });
    await tab.page.reload();
    expect(await tab.choose('Continue', 'Enter use')).toContain('▸ Tam');
  });

  test('works out hints and odds on other threads', async () => {
    const tab = await open();
    await firstBlow(tab);
    await tab.press('!', /Hint[^]*(health|fight|round)/);
    expect(tab.page.workers().length).toBeGreaterThan(0);
    await tab.page.reload();
    await tab.choose('Odds');
    await tab.choose('Duel table', '72.4%');
  });

  test('opens a run, a roster and a campaign with its picture', async () => {
    const tab = await open();
    await tab.upload(() => tab.choose('Open a run'), [saved('notes.jsonl', 'hello\n')], 'notes.jsonl');
    await tab.press('Escape');
    const { home } = run('dungeon --json --seed carried', { input: 'explore\n' });
    await tab.upload(() => tab.choose('Open a run'), runFiles(home), 'From a file');
    await tab.choose('Go on with it', 'carried');
    await tab.page.reload();

    const roster = saved(
      'r.csv',
      Buffer.from('\ufeffteam;type;name\r\nA;Medusa;Zoë\r\nB;Vampire;Иван\r\n', 'utf16le'),
    );
    await tab.choose('Tournament');
    await tab.choose('Roster file');
    expect(await tab.upload(() => tab.choose('Choose a file'), [roster], 'Иван')).toContain('Zoë');
    await tab.page.reload();

    const campaign = readFileSync('assets/examples/lighthouse.yaml', 'utf8').replace(
      /^name: .*/m,
      'name: Picked',
    );
    const picked = ['assets/examples/lighthouse-jelly.png', saved('mine.yaml', campaign)];
    await tab.choose('Dungeon');
    await tab.choose('Mods');
    await tab.choose('Open a file');
    await tab.upload(() => tab.choose('Choose a file'), picked, 'Try a fight');
    await tab.page.reload();
    await tab.choose('Dungeon');
    await tab.choose('Mods', 'Picked');
  });

  test("takes a class's files at once, names each as it was picked, and downloads the results", async () => {
    const tab = await open();
    const pick = (files: string[], expected: string) =>
      tab.upload(() => tab.choose('Choose a file'), files, expected);
    const picture = 'assets/examples/lighthouse-jelly.png';
    const jelly = saved(
      'Ada.csv',
      'type,name,attack,defense,armor,strength,picture\nJelly,J,1d6,1d4,0,9,lighthouse-jelly.png\n',
    );
    const others = [jelly, picture, saved('Ada.xlsx', 'PK'), saved('Cy.csv', 'type,name\nOoze,O\n')];
    await tab.choose('League');
    await tab.choose('Roster files');
    await pick([...others, saved('Bo.csv', 'type,name\nDragn,D\n')], '│ Bo.csv, line 2: unknown');
    await tab.press('Escape');
    expect(await pick([...others, saved('Bo.csv', 'type,name\nWisp,W\n')], 'Entry rules')).not.toContain(
      'files again',
    );
    await tab.choose('Start', 'Diff');
    await tab.press('s', 'won the league');
    const { bytes } = await tab.download(() => tab.press('e'));
    expect(bytes.toString().match(/^(Ada|Bo|Cy),2,/gm)).toHaveLength(3);
    await tab.page.reload();

    const creatures = saved('mine.csv', readFileSync(jelly, 'utf8').replace('name,', '').replace('J,', ''));
    await tab.choose('Draft');
    await tab.choose('Load your own');
    await pick([creatures, jelly], 'hoose one file');
    await pick([picture, creatures], 'remembered: Jelly');
  });

  test('takes a pasted card', async () => {
    const { home } = run('dungeon --json --seed pasted');
    const { card } = run('share --json', { home }).json();
    const tab = await open(undefined, undefined, { permissions: ['clipboard-read', 'clipboard-write'] });
    await tab.page.evaluate((text) => navigator.clipboard.writeText(text), card);
    await tab.choose('Dungeon');
    await tab.choose('Challenge', 'Paste');
    await tab.press('Control+v', 'crawlbrawl play');
    await tab.press('Enter', 'Level 1');
  });
});

describe('a page with a game', () => {
  test('holds a whole Expedition in 3 MB, and a phone can watch, review and try it by taps', async () => {
    const { page } = pageOf('bot --rules expedition --policy tactical --games 1 --save --seed phone');
    expect(statSync(page).size).toBeLessThan(3_000_000);
    const tab = await open(page, 'Replay ·', PHONE);
    const tap = async (text: string, expected: string | RegExp) => {
      await tab.page.touchscreen.tap(...(await tab.pointOf(text)));
      return tab.waitFor(expected);
    };
    await tap('pause', /paused/i);
    await tap('options', 'In this page');
    await tap('Review', 'accuracy');
    await tab.page.tap('#pad [value=escape]');
    await tap('Try the same seed', 'Seed phone');
  });

  test('plays on from a move, and has that game after a reload', async () => {
    const { page, file } = pageOf('dungeon --json --seed onward', 'explore\nauto\nexplore\nauto\n');
    const tab = await open(page, 'Replay ·');
    await tab.press('Space Home ArrowRight', 'Replay · 1 of');
    await tab.press('o', 'hint');
    await tab.page.reload();
    await tab.choose('Main menu');
    const [start] = run(['replay', await downloadNewest(tab), '--json']).lines();
    expect(start.party).toEqual(run(['replay', file, '--json']).lines()[1].party);
  });

  test('shares itself again, as a card and as a page', async () => {
    const { page } = pageOf('tournament assets/examples/grudge-match.csv --seed again --json');
    const tab = await open(page, 'Replay', { permissions: ['clipboard-read', 'clipboard-write'] });
    await tab.press('Escape');
    await tab.choose('Try the same seed', 'Tournament');
    await tab.press('s');
    await tab.choose('Share', 'Copied');
    expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toContain(
      'crawlbrawl · Tournament',
    );
    const { name, bytes } = await tab.download(() => tab.choose('Save as a web page'));
    expect(await (await anotherTab(saved(name, bytes), 'Replay')).page.title()).toContain('again');
  });

  test("keeps users' text as text, and prints a league's results", async () => {
    const trick = '</script></title></article><img src=x onerror=alert(1)>$&';
    const roster = saved('r.csv', `team,type,name\n${trick},Medusa,a\nB,Vampire,${trick}\nC,Barbarian,c\n`);
    const { page } = pageOf(['league', roster, '--seed', trick, '--json']);
    const tab = await open(page, 'Replay');
    expect(await tab.page.title()).toContain(trick);
    expect(await tab.page.locator('img').count()).toBe(0);
    expect(await tab.page.locator('#handout').isVisible()).toBe(false);
    await tab.page.emulateMedia({ media: 'print' });
    expect(await tab.page.locator('#handout').innerText()).toContain(trick);
    expect(await tab.page.locator('#terminal').isVisible()).toBe(false);
  });

  test('opens a draft, and the computer makes its moves', async () => {
    const { page } = pageOf('draft --seed market --json');
    const tab = await open(page, 'Replay');
    await tab.press('Escape');
    await tab.choose('Go on with it', 'Enter buy');
    await tab.press('Enter', 'Trader buys');
  });
});
