// Each language is fetched only when it is wanted, and is then there offline too.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEachBrowser, visitor } from './browser.js';
import { at } from './places.js';

const packsOf = (site) => site.requests.filter((path) => path.endsWith('.language')).map((path) => path.split('/').pop());

inEachBrowser((name) => {
  test('the menu changes the language, and keeps the work', async (t) => {
    const { open, site } = await visitor(name, t);
    const tab = await open();
    await tab.isCached();
    await tab.type(at.weight1, '0.75');
    assert.deepEqual(packsOf(site), []);
    await tab.click(at.menu);
    await tab.press('v', 'g', 'ArrowDown', 'ArrowDown', 'ArrowDown');
    await tab.shoot('languages');
    await Promise.all([tab.page.waitForNavigation(), tab.page.keyboard.press('Enter').catch(() => {})]);
    await tab.started();
    await tab.isTitled(/门\*/);
    await tab.shoot('chinese');
    assert.deepEqual(packsOf(site), ['zh.language']);

    site.isDown = true;
    await tab.reload();
    await tab.isTitled(/门\*/);
  });

  test("it follows the browser's language", async (t) => {
    const tab = await (await visitor(name, t, 'es-ES')).open('#lesson=one-update');
    await tab.isTitled(/Puerta AND/);
    await tab.shoot('spanish');
  });
});
