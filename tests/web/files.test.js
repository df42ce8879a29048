// Files and links, in and out.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { desktop, inEachBrowser, visitor } from './browser.js';
import { at } from './places.js';

const table = 'Größe\tpassed\n1\tno\n2\tno\n6\tyes\n8\tyes\n';

const drop = (tab, name, text, times = 1) => tab.page.evaluate((...file) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([file[1].repeat(file[2])], file[0]));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}, name, text, times);

inEachBrowser((name) => {
  test("a desktop's file goes on here, and comes back as the desktop would have saved it", async (t) => {
    const { open, site, downloaded } = await visitor(name, t);
    const file = (called) => join(site.folder, `${called}.neuronlab`);
    desktop('train', 'penguins', '--hidden', '4', '--optimizer', 'adam', '--steps', '20', '--save', file('Vögel'));
    desktop('train', file('Vögel'), '--steps', '300', '--save', file('later'));
    // Its limit is raised, so that Play goes on to step 300.
    const start = JSON.parse(readFileSync(file('Vögel')));
    start.start.choices.steps = start.state.choices.steps = start.state.settings.steps = 300;
    start.state.stopped = null;
    writeFileSync(file('Vögel'), JSON.stringify(start));

    const tab = await open();
    await tab.click(at.fullSpeed);
    await tab.openFile(file('Vögel'));
    await tab.isTitled(/^Vögel/);
    await tab.click(at.play);
    await tab.press('Control+s');
    assert.doesNotMatch(await tab.hears(/Vögel.neuronlab/), /saved/i);
    const back = await downloaded('Vögel.neuronlab');
    assert.deepEqual(JSON.parse(readFileSync(back)).state.network, JSON.parse(readFileSync(file('later'))).state.network);
    assert.match(desktop('train', back, '--steps', '301'), /Saved at +step 300/);
  });

  test('tables are dropped and pasted, and one past the limits is refused', async (t) => {
    const { open } = await visitor(name, t);
    const tab = await open();
    await drop(tab, 'Größen.tsv', table);
    await tab.isTitled(/^Größen/);
    await tab.paste(table);
    await tab.isTitled(/^Pasted cells/);
    await tab.press('Control+c');
    await tab.hears(/^Copied .* as a picture/);
    await drop(tab, 'long.csv', '1,0\n2,1\n', 50_001);
    await tab.hears(/Cannot open long.csv[^]*100,000/);
    await tab.press('Enter');
    await drop(tab, 'large.csv', '1,0\n2,1\n', 3_000_000);
    await tab.hears(/Cannot open large.csv[^]*20 MB/);
    await tab.shoot('too-large');
  });

  test('a link opens the same experiment at the same step', async (t) => {
    const { open, site, downloaded } = await visitor(name, t);
    const first = await open();
    await first.choose(at.data, 'moo');
    await first.press('e', 'ArrowRight');
    await first.click(at.menu);
    await first.press('f', 'k');
    await first.hears(/Copied a link/);
    const link = await first.clipboard();
    assert.ok(link.startsWith(`${site.address}#`));
    await first.save('first');

    const second = await open(link.slice(site.address.length));
    await second.isTitled(/^Moons/);
    await second.isAt('');
    await second.reload();
    await second.save('second');
    const [sent, received] = await Promise.all(['first', 'second'].map(async (file) => JSON.parse(readFileSync(await downloaded(`${file}.neuronlab`))).state));
    assert.ok(sent.step > 1);
    assert.deepEqual(received, sent);

    await second.paste(link.slice(0, -20));
    await second.hears(/cut short/);
  });

  test('a lesson beside the page opens by a link, later offline too', async (t) => {
    const { open, site } = await visitor(name, t);
    mkdirSync(join(site.folder, 'week 1'));
    writeFileSync(join(site.folder, 'week 1/gates.lesson'), '# Gates\n## And\n```lab\ndata: and\n```\n## Or\n```lab\ndata: or\n```\n');
    const tab = await open('#file=week%201/gates.lesson');
    await tab.isAt('#file=week%201/gates.lesson&page=1');
    await tab.press('Control+ArrowRight');
    await tab.isCached();
    site.isDown = true;
    await tab.reload();
    await tab.isAt('#file=week%201/gates.lesson&page=2');

    site.isDown = false;
    for (const [path, why] of [['none.lesson', /no such file/], ['../secret.csv', /only a file that is beside/]]) {
      await tab.page.evaluate((fragment) => (location.hash = fragment), `#file=${path}`);
      await tab.hears(why);
      await tab.press('Enter');
    }
    assert.ok(!site.requests.some((path) => path.includes('secret')));
  });
});
