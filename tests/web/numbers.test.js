// The same bits as on the desktop. JSON prints every digit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { desktop, inEachBrowser, visitor } from './browser.js';
import { commandLineIn } from './commands.js';

const commands = [
  'train and --rule pocket',
  'train or --rule hebb --outputs bipolar',
  'train xor --hidden 4',
  'train blobs --activation sigmoid --loss cross-entropy --l1 0.001',
  'train circles --derived x1^2,x2^2,sinx1',
  'train moons --hidden 6 --hidden-activation leaky-relu --momentum 0.9 --epochs 50',
  'train spiral --hidden 8,8 --optimizer adam --epochs 50',
  'train sine --hidden 8 --batch 10 --decay 0.01 --epochs 50',
  'train surface --hidden 5 --hidden-activation relu --l2 0.01 --epochs 20',
  'train iris --hidden 5 --hidden-activation sigmoid --seed 12345678901',
  'train penguins --target 4 --batch all',
  'train digits --hidden 32 --epochs 3',
  'train parabola --rate 50',
  'sweep xor --hidden 3 --rates 0.1,0.5,2',
  'sweep iris --activation linear --target 1 --batch all --rates 0.01,0.3',
  'train digits --target 30 --epochs 1',
  'inspect penguins',
];

inEachBrowser((name) => test('commands print what they print on the desktop', async (t) => {
  const run = await commandLineIn(await (await visitor(name, t)).open());
  for (const words of commands.map((command) => [...command.split(' '), '--json'])) {
    assert.equal((await run(words)).output, desktop(...words), words.join(' '));
  }
}));
