// The page on a plain host: what it fetches, offline, a new version, a frame, sizes and touch.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inEachBrowser, until, visitor } from './browser.js';
import { at } from './places.js';

const appIn = (folder) => readdirSync(folder).find((name) => name.startsWith('app-'));

inEachBrowser((name) => {
  test('a first visit takes under 8 MB of its own files, and a second needs no host', async (t) => {
    const { open, site } = await visitor(name, t);
    const first = await open();
    await first.isCached();
    const paths = [...new Set(site.requests)].filter((path) => path !== '/lab/' && path !== '/favicon.ico');
    const bytes = paths.map((path) => statSync(join(site.folder, '..', path)).size).reduce((a, b) => a + b);
    assert.ok(bytes > 1e6 && bytes <= 8e6, `${bytes} bytes`);
    assert.equal(site.requests.filter((path) => path.endsWith('neuronlab.bin')).length, 1);
    const fetched = await first.page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
    assert.deepEqual(fetched.filter((address) => !address.replace('blob:', '').startsWith(new URL(site.address).origin)), []);
    await first.page.close();

    site.isDown = true;
    const second = await open();
    await second.click(at.fullSpeed);
    await second.click(at.play);
    await second.hears(/Converged/);
  });

  test('a new version replaces the cached one', async (t) => {
    const { open, site } = await visitor(name, t);
    const tab = await open();
    await tab.isCached();
    const [old, next] = [appIn(site.folder), 'app-0123456789ab'];
    const index = join(site.folder, 'index.html');
    renameSync(join(site.folder, old), join(site.folder, next));
    writeFileSync(index, readFileSync(index, 'utf8').replaceAll(old, next));
    await tab.reload();
    await until('the old version to go', async () => !(await tab.cached()).some((address) => address.includes(old)));
    site.isDown = true;
    await tab.reload();
    assert.match(await tab.page.$eval('script[type=module]', (script) => script.src), new RegExp(next));
  });

  test('in a frame it says why not, and offers its own tab', async (t) => {
    const { browser, site } = await visitor(name, t);
    writeFileSync(join(site.folder, 'course.html'), '<iframe src="./#lesson=brain" width="800" height="500"></iframe>');
    const page = await browser.newPage();
    await page.goto(`${site.address}course.html`);
    const [why, href, target] = await until('the offer', () => page.$eval('iframe', ({ contentDocument: inner }) => {
      const way = inner.querySelector('#way:not([hidden])');
      return way && [inner.querySelector('#why').textContent, way.href, way.target];
    }));
    assert.match(why, /inside another page/);
    assert.deepEqual([href, target], [`${site.address}#lesson=brain`, '_blank']);
  });

  test("it follows the tab's size and zoom", async (t) => {
    const tab = await (await visitor(name, t)).open();
    // Zoomed in, zoomed back, a larger window, and a small one on a finer screen.
    for (const [width, height, deviceScaleFactor, pixels] of [[683, 384, 2, 2732], [1366, 768, 1, 1366], [1920, 1080, 1, 1920], [910, 512, 1.5, 1365]]) {
      await tab.page.setViewport({ width, height, deviceScaleFactor });
      await until(`a canvas for ${width} pixels`, () => tab.page.evaluate((wanted) =>
        document.querySelector('#qt-shadow-container').shadowRoot.querySelector('canvas').width / wanted, pixels).then((share) => share > 0.97 && share < 1.01));
      await tab.rest();
      await tab.shoot(`size-${width}`);
    }
  });

  test('zoomed in, the wheel scrolls it, a list opens in place, and a field leaves the zoom keys alone', async (t) => {
    const tab = await (await visitor(name, t)).open();
    await tab.click(at.weight1);
    await tab.press('Escape', 'Control+0', 'Enter', 'Escape');
    assert.doesNotMatch(await tab.page.title(), /\*/);
    await tab.page.setViewport({ width: 683, height: 384, deviceScaleFactor: 2 });
    await tab.rest();
    await tab.page.mouse.move(600, 20);
    await tab.page.mouse.wheel({ deltaY: 200 });
    await tab.rest();
    const scrolled = await tab.page.evaluate(() => scrollY);
    assert.ok(scrolled > 100);
    await tab.click([at.rule[0], at.rule[1] - scrolled]);
    await tab.shoot('zoomed-list');
    assert.equal(await tab.page.evaluate(() => scrollY), scrolled);
  });

  test('a finger presses, drags, and scrolls the settings without changing one', async (t) => {
    const tab = await (await visitor(name, t)).open('', { width: 1366, height: 768, hasTouch: true });
    const settings = () => tab.page.evaluate(() => document.querySelector('#qt-shadow-container').shadowRoot
      .querySelector('canvas').getContext('2d').getImageData(10, 50, 190, 30).data.join());
    await tab.touch(at.moreSettings);
    const scrolled = await settings();
    await tab.touch([114, 160], [114, 600]);
    assert.ok((await settings()) !== scrolled);
    assert.doesNotMatch(await tab.page.title(), /\*/);
    await tab.shoot('touch');
    await tab.touch([1148, 214], [1210, 270]); // The boundary.
    await tab.isTitled(/\*/);
    await tab.touch(at.fullSpeed);
    await tab.touch(at.play);
    await tab.hears(/Converged/);
  });
});
