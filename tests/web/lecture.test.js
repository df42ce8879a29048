// The README's first lecture, in one tab, with a screenshot of each act.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { inEachBrowser, visitor } from './browser.js';
import { at } from './places.js';

inEachBrowser((name) => test('the first lecture', async (t) => {
  const { open, site, downloaded } = await visitor(name, t);
  const tab = await open();
  const namesIn = (zip) => execFileSync('unzip', ['-Z1', zip]).toString().trim().split('\n');

  await tab.type(at.weight1, '1');
  await tab.type(at.weight2, '1');
  await tab.type(at.threshold, '1.5');
  await tab.hears(/[Ee]very row is right|All 4 rows are right/);
  await tab.shoot('1-by-hand');

  await tab.click(at.startFromZero);
  await tab.click(at.step);
  await tab.click(at.nextMistake);
  await tab.shoot('2-learning');

  await tab.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await tab.shoot('3-back');

  await tab.choose(at.data, 'xo');
  await tab.click(at.fullSpeed);
  await tab.click(at.play);
  await tab.hears(/no straight line/);
  await tab.click(at.separable);
  await tab.shoot('4-xor');

  await tab.click(at.lastRemedy);
  await tab.click(at.play);
  await tab.hears(/Converged/);
  await tab.click(at.hiddenSpace);
  await tab.shoot('5-hidden-layer');

  await tab.click(at.ratesTab);
  await tab.type(at.rates, '0.1 1 5');
  await tab.click(at.restart);
  await tab.click(at.play);
  await tab.shoot('6-race');

  writeFileSync(join(site.folder, 'class.csv'), 'hours;sleep;passed\r\n1,5;6;no\r\n2;5;no\r\n6,5;7;yes\r\n8;6;yes\r\n');
  await tab.openFile(join(site.folder, 'class.csv'));
  await tab.isTitled(/^class/);
  await tab.click(at.play);
  await tab.hears(/Converged/);
  await tab.shoot('7-own-data');

  await tab.choose(at.data, 'noi');
  await tab.type(at.neuronsInLayer1, '32');
  await tab.click(at.play);
  await tab.hears(/memorising/);
  await tab.shoot('8-memorising');

  await tab.click(at.export);
  await tab.press('a');
  const [, zip] = (await tab.hears(/Sent .*zip/)).match(/Sent (.*zip)/);
  assert.deepEqual(namesIn(await downloaded(zip)).filter((file) => /^(steps|curves|error)/.test(file)),
    ['curves.csv', 'error.pdf', 'error.png', 'steps.csv', 'steps.md', 'steps.tex']);
  await tab.click(at.export);
  await tab.press('w');
  await tab.hears(/gives no worksheets/);
  await tab.press('Enter');
  await tab.hears(/^Worksheets/);
  await tab.press('Enter');
  await tab.hears(/Worksheets.zip/);
  await tab.shoot('9-worksheets');
  assert.ok(namesIn(await downloaded('Worksheets.zip')).includes('answer-key.pdf'));
  assert.deepEqual(tab.errors, []);
}));
