// Debian's Chromium and Firefox, and a person's hands for the page in them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { at } from './places.js';
import { root, serve } from './site.js';

const programs = { chromium: 'chromium', firefox: 'firefox-esr' };
const screenshots = join(root, 'build-web/screenshots');

/** BROWSERS=firefox leaves the other out. */
export const browserNames = process.env.BROWSERS?.split(',') ?? Object.keys(programs);

export function inEachBrowser(tests) {
  for (const name of browserNames) {
    describe(name, () => tests(name));
  }
}

export async function until(what, find, seconds = 20) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await pause(50)) {
    const found = await find();
    if (found) {
      return found;
    }
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** The desktop program's standard output. */
export const desktop = (...words) => execFileSync(join(root, 'build/neuronlab'), words, { maxBuffer: 1e8 }).toString();

/** A site, and a browser that has never seen it. Both end with the test. */
export async function visitor(name, test, language = 'en-US') {
  const site = await serve();
  const downloads = mkdtempSync(join(tmpdir(), 'neuronlab-downloads-'));
  const browser = await puppeteer.launch({
    browser: name === 'firefox' ? name : 'chrome',
    executablePath: execFileSync('which', [programs[name]]).toString().trim(),
    defaultViewport: { width: 1366, height: 768 },
    ...(name === 'firefox'
      ? { extraPrefsFirefox: { 'intl.accept_languages': language, 'browser.download.dir': downloads, 'browser.download.folderList': 2, 'browser.download.alwaysOpenPanel': false, 'dom.events.testing.asyncClipboard': true } }
      : { args: [`--accept-lang=${language}`, '--disable-quic', '--disable-component-update', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
          downloadBehavior: { policy: 'allow', downloadPath: downloads } }),
  });
  if (name === 'chromium') {
    await browser.defaultBrowserContext().overridePermissions(new URL(site.address).origin, ['clipboard-read', 'clipboard-sanitized-write']);
  }
  test.after(async () => {
    await browser.close();
    site.close();
    rmSync(downloads, { recursive: true });
  });
  return {
    site,
    browser,
    async open(fragment = '', viewport = undefined) {
      const tab = new Tab(await browser.newPage(), name);
      if (viewport) {
        await tab.page.setViewport(viewport);
      }
      await tab.visit(site.address + fragment);
      return tab;
    },
    /** Its path, once it is whole. */
    downloaded: (file) => until(`the download of ${file}`, () => {
      const path = join(downloads, file);
      const isBusy = readdirSync(downloads).some((other) => /\.(part|crdownload)$/.test(other));
      return !isBusy && existsSync(path) && statSync(path).size > 0 && path;
    }),
  };
}

class Tab {
  errors = [];

  constructor(page, browserName) {
    Object.assign(this, { page, browserName });
    page.on('pageerror', (error) => this.errors.push(error));
  }

  /** A first visit reloads itself, which can end a navigation or a question early. */
  async visit(address) {
    await this.page.goto(address, { waitUntil: 'domcontentloaded', timeout: 5000 }).catch(() => {});
    await this.started();
  }

  async reload() {
    await this.page.reload({ waitUntil: 'domcontentloaded' });
    await this.started();
  }

  async started() {
    await until('the window', () => this.page.evaluate(() => document.querySelector('#cover').hidden).catch(() => false), 90);
    await this.rest();
  }

  /** Until the picture has stopped changing. */
  async rest() {
    const picture = () => this.page.evaluate(() =>
      [...document.querySelector('#qt-shadow-container').shadowRoot.querySelectorAll('canvas')]
        .map((canvas) => canvas.toDataURL('image/jpeg', 0.2)).join());
    let last;
    await until('the picture to rest', async () => {
      await pause(150);
      const before = last;
      return (last = await picture()) === before;
    });
  }

  /** Each as "Control+s". */
  async press(...keys) {
    for (const parts of keys.map((key) => key.split('+'))) {
      for (const part of parts) {
        await this.page.keyboard.down(part);
      }
      for (const part of parts.reverse()) {
        await this.page.keyboard.up(part);
      }
      await this.rest();
    }
  }

  async click([x, y]) {
    await this.page.mouse.click(x, y);
    await this.rest();
  }

  /** In place of what the field holds. */
  async type(field, text) {
    await this.click(field);
    await this.press('Control+a');
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  /** By the first letters of an item. */
  async choose(list, letters) {
    await this.click(list);
    await this.page.keyboard.type(letters);
    await this.press('Enter');
  }

  /** A tap, or a slow swipe. */
  async touch([x, y], [toX, toY] = [x, y]) {
    const moves = toX === x && toY === y ? 0 : 10;
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (let move = 1; move <= moves; ++move) {
      await pause(15);
      await finger.move(x + ((toX - x) * move) / moves, y + ((toY - y) * move) / moves);
    }
    await finger.end();
    await this.rest();
  }

  async openFile(path) {
    const chooser = this.page.waitForFileChooser();
    await pause(200);
    await this.page.mouse.click(...at.open);
    await (await chooser).accept([path]);
  }

  async save(name) {
    await this.press('Control+s');
    await this.page.keyboard.type(name);
    await this.press('Enter');
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press('Control+v');
  }

  /** The addresses that it can show offline. */
  cached() {
    return this.page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
    });
  }

  isCached() {
    return until('the copy for offline', async () => (await this.cached()).some((address) => address.endsWith('/')));
  }

  /** The next thing that a screen reader is told and that matches. All before it is dropped. */
  hears(pattern) {
    return until(pattern, () => this.page.$eval('#news', (log, source) => {
      const all = [...log.children];
      const found = all.findIndex((news) => new RegExp(source).test(news.textContent));
      all.slice(0, found + 1).forEach((news) => news.remove());
      return all[found]?.textContent;
    }, pattern.source));
  }

  isTitled(pattern) {
    return until(`the title ${pattern}`, async () => pattern.test(await this.page.title()));
  }

  isAt(fragment) {
    return until(`the address ${fragment}`, () => this.page.evaluate((wanted) => location.hash === wanted, fragment));
  }

  /** Left in build-web/screenshots, for a person to look at. */
  async shoot(name) {
    mkdirSync(screenshots, { recursive: true });
    await this.page.screenshot({ path: join(screenshots, `${this.browserName}-${name}.png`) });
  }
}
