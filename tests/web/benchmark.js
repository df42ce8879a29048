// node tests/web/benchmark.js: training time against the desktop program's, and frames a second.
import { join } from 'node:path';
import { browserNames, desktop, visitor } from './browser.js';
import { commandLineIn } from './commands.js';
import { at } from './places.js';

const runs = ['train digits --hidden 32 --epochs 100 --stop never', 'train spiral --hidden 8,8 --epochs 2000 --stop never'];
const bestOfThree = async (time) => Math.min(await time(), await time(), await time());

/** Counts the browser's frames in which the program has painted. */
const framesPerSecond = (tab) => tab.page.evaluate(async () => {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  const painted = new Set();
  CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    painted.add(document.timeline.currentTime);
    putImageData.apply(this, image);
  };
  await new Promise((resolve) => setTimeout(resolve, 5000));
  return painted.size / 5;
});

for (const name of browserNames) {
  let end;
  const { open, site } = await visitor(name, { after: (act) => (end = act) });
  const tab = await open();
  const run = await commandLineIn(tab);
  for (const words of runs.map((command) => [...command.split(' '), '--json'])) {
    const inBrowser = await bestOfThree(async () => (await run(words)).milliseconds);
    const native = await bestOfThree(() => {
      const start = performance.now();
      desktop(...words);
      return performance.now() - start;
    });
    console.log(`${name}: ${words[1]} takes ${inBrowser.toFixed(0)} ms, ${(inBrowser / native).toFixed(1)} times the desktop's`);
  }
  const file = join(site.folder, 'spiral.neuronlab');
  desktop('train', 'spiral', '--hidden', '8,8', '--stop', 'never', '--epochs', '1000000', '--steps', '0', '--save', file);
  await tab.click(at.fullSpeed);
  await tab.openFile(file);
  await tab.isTitled(/^spiral/);
  await tab.rest();
  await tab.click(at.lastRemedy); // Lift the limit.
  await tab.page.mouse.click(...at.play);
  console.log(`${name}: the spiral plays at ${await framesPerSecond(tab)} frames a second`);
  await tab.shoot('spiral');
  await end();
}
