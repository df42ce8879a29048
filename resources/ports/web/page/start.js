// Starts the program, or says why it cannot run here.
import { connect } from './bridge.js';
import { enlistWorker, keepForOffline } from './offline.js';
import { loadProgram } from './program.js';
import { tr } from './words.js';

const cover = document.querySelector('#cover');
const bar = document.querySelector('progress');
document.querySelector('#why').textContent = tr('Loading…');

/** @param {string} why @param {string} [label] Of a way out, to this address. @param {string} [target] */
function explain(why, label, target) {
  cover.hidden = false;
  bar.hidden = true;
  document.querySelector('#why').textContent = tr(why);
  const way = Object.assign(document.querySelector('#way'), {
    hidden: !label,
    textContent: tr(label),
    href: location.href,
    target: target ?? '',
    rel: 'noopener',
  });
  way.onclick = target ? null : () => (location.reload(), false);
}

function explainAge() {
  explain('This browser is too old for Neuron Lab. Use a current Chrome, Edge or Firefox.');
}

/** @returns {Promise<boolean>} Otherwise it has said why not, or the page is being reloaded. */
async function canRun() {
  if (window.top !== window && !window.crossOriginIsolated) {
    explain('Neuron Lab trains on several threads, which a browser does not allow inside another page.',
      'Open it in its own tab', '_blank');
  } else if (!window.isSecureContext) {
    explain('Neuron Lab trains on several threads, which a browser allows only at an https address.');
  } else if (!window.DecompressionStream || !navigator.locks) {
    explainAge();
  } else if (await enlistWorker()) {
    return false;
  } else if (!window.crossOriginIsolated) {
    explain('Neuron Lab needs to keep files in this browser, which does not allow it. ' +
      'Allow cookies and site data for this site, or leave private browsing.', 'Try again');
  } else {
    return true;
  }
  return false;
}

function explainCrash() {
  explain('Neuron Lab has stopped, perhaps for lack of memory. ' +
    'A reload brings back your work as it was last kept.', 'Reload');
}

if (await canRun()) {
  try {
    const { program, packed } = await loadProgram((share) => (bar.value = share), {
      qtContainerElements: [document.querySelector('#screen')],
      qt: { localFonts: { familiesCollection: 'NoFontFamilies' } },
      onAbort: explainCrash,
    });
    addEventListener('error', ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception) {
        explainCrash();
      }
    });
    await connect(program);
    cover.hidden = true;
    keepForOffline(packed).catch(console.warn);
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError) {
      explainAge();
    } else {
      explain(`${tr('Neuron Lab could not be loaded.')} ${tr(error.message)}`, 'Try again');
    }
  }
}
