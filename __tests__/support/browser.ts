import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContext, chromium, type Page } from 'playwright-core';

export const EMPTY_PAGE = resolve('dist/crawlbrawl.html');
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** The `chromium` on the PATH, unless CHROMIUM names another. */
export function launchBrowser(): Promise<Browser> {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}

/** The game in a tab, opened as a file. */
export class Tab {
  /** Errors of scripts, and requests for anything but the page's own contents. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {}

  static async open(context: BrowserContext, file = EMPTY_PAGE, expected: string | RegExp = 'Tournament') {
    const tab = new Tab(await context.newPage());
    const url = pathToFileURL(file).href;
    tab.page.on('pageerror', (error) => tab.faults.push(error.stack ?? error.message));
    tab.page.on('console', (message) => message.type() === 'error' && tab.faults.push(message.text()));
    tab.page.on('request', (request) => {
      if (request.url() !== url && !/^(blob|data):/.test(request.url())) tab.faults.push(request.url());
    });
    await tab.page.goto(url);
    await tab.waitFor(expected);
    return tab;
  }

  async rows() {
    const rows = await this.page.locator('.xterm-rows > div').allTextContents();
    return rows.map((row) => row.replaceAll('\u00a0', ' '));
  }

  async text() {
    return (await this.rows()).join('\n');
  }

  banner() {
    return this.page.locator('#banner').innerText();
  }

  async waitFor(expected: string | RegExp) {
    for (const end = Date.now() + 60_000; ; await this.page.waitForTimeout(10)) {
      const text = await this.text();
      if (typeof expected === 'string' ? text.includes(expected) : expected.test(text)) return text;
      if (Date.now() > end || this.faults.length > 0)
        throw new Error(`No ${expected} in\n${text}\n${await this.banner()}\n${this.faults.join('\n')}`);
    }
  }

  /** Keys by the browser's names, with spaces between them. */
  async press(keys: string, expected: string | RegExp = '') {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
    return this.waitFor(expected);
  }

  /** Takes a menu's item by the number in front of its label. */
  async choose(label: string, expected: string | RegExp = '') {
    const item = new RegExp(`(\\d)\\.? +${label}`);
    return this.press(item.exec(await this.waitFor(item))![1], expected);
  }

  /** The middle of the last place that shows this text. */
  async pointOf(text: string) {
    await this.waitFor(text);
    const row = this.page.locator('.xterm-rows > div', { hasText: text }).last();
    const { x, y, width, height } = await row.evaluate((element, text) => {
      const span = [...element.children].findLast((each) => each.textContent.includes(text))!;
      const [range, start] = [document.createRange(), span.textContent.indexOf(text)];
      range.setStart(span.firstChild!, start);
      range.setEnd(span.firstChild!, start + text.length);
      return range.getBoundingClientRect().toJSON();
    }, text);
    return [x + width / 2, y + height / 2] as const;
  }

  async download(start: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), start()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async upload(start: () => Promise<unknown>, files: string[], expected: string | RegExp) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), start()]);
    await chooser.setFiles(files);
    return this.waitFor(expected);
  }
}
