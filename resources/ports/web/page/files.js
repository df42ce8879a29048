// Files and the clipboard, between the browser and the program's disk in memory.
import { home, openCache } from './offline.js';

/** @typedef {{path?: string, error?: string}} Arrival The program words each error. */

/**
 * The site's file, or the copy from an earlier visit if the site cannot be reached.
 * @param {string} address @param {number} mostBytes
 * @returns {Promise<Blob | string>} The content, or an error.
 */
async function fileBesidePage(address, mostBytes) {
  const cache = await openCache();
  let received = 0;
  const limiter = new TransformStream({
    transform: (piece, next) => ((received += piece.length) > mostBytes ? next.error() : next.enqueue(piece)),
  });
  try {
    const response = await fetch(address, { mode: 'same-origin', cache: 'no-cache' });
    if (response.status === 404 || response.status === 410) {
      return 'Missing';
    }
    if (response.ok) {
      const content = await new Response(response.body.pipeThrough(limiter)).blob();
      cache.put(address, new Response(content)).catch(console.warn);
      return content;
    }
  } catch {
    if (received > mostBytes) {
      return 'TooLarge';
    }
  }
  return (await cache.match(address))?.blob() ?? 'Unreachable';
}

/**
 * @param {object} disk Emscripten's FS.
 * @param {string} folder
 * @param {{mostBytes: number, mostTextBytes: number}} limits
 * @param {(message: object) => void} tell
 * @returns {import('./bridge.js').Requests}
 */
export function fileRequests(disk, folder, limits, tell) {
  // A person's files go in the working folder, so that messages name them without a path.
  disk.mkdirTree(`${folder}/opened`);
  disk.chdir(`${folder}/opened`);

  /** @param {File} file @returns {Promise<Arrival>} */
  async function bringIn(file) {
    const path = file.name.replace(/^:/, '_'); // Qt takes a colon for one of its resources.
    if (file.size > limits.mostBytes) {
      return { path, error: 'TooLarge' };
    }
    try {
      disk.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      return { path };
    } catch (error) {
      return { path, error: error.name };
    }
  }

  /** Before Qt, which would read a file of any size. @param {Event} event @param {DataTransfer} carried */
  function takeFile(event, carried) {
    event.preventDefault();
    event.stopPropagation();
    if (carried.files.length > 0) {
      bringIn(carried.files[0]).then((arrival) => tell({ name: 'file', ...arrival }));
    }
  }
  addEventListener('dragover', (event) => takeFile(event, { files: [] }), true);
  addEventListener('drop', (event) => takeFile(event, event.dataTransfer), true);

  // Ctrl+V needs no permission, so the program's request for it is answered from the event.
  // A spreadsheet offers a picture of its cells too, as a file.
  let pasted = { text: '', time: -Infinity };
  addEventListener('paste', (event) => {
    const text = event.clipboardData.getData('text/plain');
    const isFile = [...event.clipboardData.files].some(({ type }) => !type.startsWith('image/'));
    if (isFile) {
      takeFile(event, event.clipboardData);
    } else {
      pasted = { text, time: performance.now() };
    }
  }, true);

  return {
    choose: ({ endings }) =>
      new Promise((resolve) => {
        const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: endings.join() });
        chooser.onchange = () => resolve(bringIn(chooser.files[0]));
        chooser.oncancel = () => resolve({});
        chooser.click();
      }),

    async fetch({ path }) {
      const content = await fileBesidePage(home + path.split('/').map(encodeURIComponent).join('/'), limits.mostBytes);
      if (typeof content === 'string') {
        return { path, error: content };
      }
      const copy = `${folder}/fetched/${path}`;
      disk.mkdirTree(copy.slice(0, copy.lastIndexOf('/')));
      disk.writeFile(copy, new Uint8Array(await content.arrayBuffer()), { canOwn: true });
      return { path: copy };
    },

    download({ path }) {
      const href = URL.createObjectURL(new Blob([disk.readFile(path)], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    async paste() {
      const text = performance.now() - pasted.time < 2000 ? pasted.text : await navigator.clipboard.readText();
      pasted = { text: '', time: -Infinity };
      return text.length > limits.mostTextBytes ? { error: 'TooLarge' } : { text };
    },

    copy: ({ text, png }) =>
      png === undefined
        ? navigator.clipboard.writeText(text)
        : navigator.clipboard.write([new ClipboardItem({
            'image/png': fetch(`data:image/png;base64,${png}`).then((response) => response.blob()),
          })]),
  };
}
