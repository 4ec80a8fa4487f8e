import { statSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_PAGE, LAPTOP, launchBrowser, Tab } from '../../__tests__/support/browser';
import { scratchFolder } from '../../__tests__/support/program';
import { crawlbrawl, medians, ms, ratioRow, row, timeToExit } from './measure';

export async function benchPage() {
  const home = scratchFolder();
  const page = join(home, 'run.html');
  timeToExit(crawlbrawl('bot --rules expedition --policy master --games 1 --save --seed page'), home);
  const commands = [`share --html ${page}`, 'replay --json', '--version'].map(crawlbrawl);
  const [writing, replay, launch] = await medians(
    11,
    ...commands.map((each) => () => timeToExit(each, home)),
  );
  ratioRow(
    'Writing a page with a whole Expedition',
    writing,
    replay + launch,
    '`replay --json` and a launch',
    1,
  );
  const megabytes = statSync(page).size / 1e6;
  row('Its size', `${megabytes.toFixed(2)} MB`, '', 'at most 3 MB', megabytes <= 3);

  const browser = await launchBrowser();
  const timeToOpen = async (file: string, text: string) => {
    const context = await browser.newContext(LAPTOP);
    const tab = await Tab.open(context, file, text);
    const time = await tab.page.evaluate(() => performance.now());
    await context.close();
    return time;
  };
  const [title, game] = await medians(
    7,
    () => timeToOpen(EMPTY_PAGE, 'Tournament'),
    () => timeToOpen(page, 'Replay'),
  );
  await browser.close();
  row('From opening the page to the title', ms(title));
  row("From opening that Expedition's page to its replay", ms(game));
}
