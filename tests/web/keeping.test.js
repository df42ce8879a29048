// What survives a reload, a closed tab and a second tab.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inEachBrowser, until, visitor } from './browser.js';
import { at } from './places.js';

inEachBrowser((name) => {
  test('a lesson keeps its page and its progress across a reload', async (t) => {
    const { open } = await visitor(name, t);
    const tab = await open('#lesson=one-update');
    await tab.isAt('#lesson=one-update&page=the-rule');
    await tab.press('ArrowRight', 'Control+ArrowRight');
    await tab.reload();
    await tab.isAt('#lesson=one-update&page=first-case');
    await tab.shoot('lesson');
    // Without a page, a lesson begins where the progress ends.
    await (await open('#lesson=one-update')).isAt('#lesson=one-update&page=first-case');
  });

  test('each tab gets its own work back, even what was typed just before', async (t) => {
    const { open, downloaded } = await visitor(name, t);
    const tabs = { 7: await open(), 8: await open() };
    for (const [weight, tab] of Object.entries(tabs)) {
      await tab.page.bringToFront();
      await tab.click(at.weight1);
      await tab.page.keyboard.type(`${weight}\n`);
      await tab.reload();
    }
    for (const [weight, tab] of Object.entries(tabs)) {
      await tab.page.bringToFront();
      await tab.reload();
      await tab.isTitled(/\*/);
      await tab.save(`weight ${weight}`);
      const saved = JSON.parse(readFileSync(await downloaded(`weight ${weight}.neuronlab`)));
      assert.equal(saved.start.network.parameters[0], Number(weight));
    }
  });

  test('a table near the limits survives a reload', async (t) => {
    const { open, site } = await visitor(name, t);
    const rows = Array.from({ length: 90_000 }, (_, row) => `${(row * 7919) % 1013},${row % 97}.5,${row % 2}\n`);
    writeFileSync(join(site.folder, 'large.csv'), `a,b,y\n${rows.join('')}`);
    const tab = await open();
    await tab.openFile(join(site.folder, 'large.csv'));
    await tab.isTitled(/^large/);
    await tab.reload();
    await tab.isTitled(/^large\*/);
  });

  test('the unsaved work of a closed tab is offered back, and that of an open one is not', async (t) => {
    const { open } = await visitor(name, t);
    const first = await open();
    await first.choose(at.data, 'xo');
    await first.reload();
    const second = await open();
    assert.doesNotMatch(await second.hears(/Restore|rows are wrong/), /Restore/);
    await first.page.close();
    const third = await open();
    await third.hears(/Restore your work/);
    await third.shoot('restore');
    await third.press('Enter');
    await third.isTitled(/^XOR gate\*/);
  });

  test('scenes from two tabs are all kept', async (t) => {
    const { open } = await visitor(name, t);
    const [first, second] = [await open(), await open()];
    for (const [number, tab] of [first, second, first].entries()) {
      await tab.page.bringToFront();
      await tab.press('Control+k');
      await tab.hears(new RegExp(`Kept as scene ${number + 1}`));
    }
    await first.reload();
    await first.press('Control+k');
    await first.hears(/Kept as scene 4/);
    await first.press('F5');
    await until('the full screen', () => first.page.evaluate(() => Boolean(document.fullscreenElement)));
    await first.shoot('presenting');
  });
});
