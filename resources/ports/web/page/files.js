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
 * @param {{isTyping: boolean}} shown The window, as the program last described it.
 * @param {(message: object) => void} tell
 * @returns {import('./bridge.js').Requests}
 */
export function fileRequests(disk, folder, limits, shown, tell) {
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

  /** @param {Event} event */
  function keepFromQt(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** Qt would read a file of any size. @param {Event} event @param {DataTransfer} carried */
  function takeFile(event, carried) {
    keepFromQt(event);
    if (carried.files.length > 0) {
      bringIn(carried.files[0]).then((arrival) => tell({ name: 'file', ...arrival }));
    }
  }
  addEventListener('dragover', keepFromQt, true);
  addEventListener('drop', (event) => takeFile(event, event.dataTransfer), true);

  /** @param {string} text @returns {{text?: string, error?: string}} */
  const checked = (text) => (text.length > limits.mostTextBytes ? { error: 'TooLarge' } : { text });

  // Outside a field, Ctrl+V is left to the browser, as it needs no permission. Ctrl+C is left to
  // the program, as Firefox's own copying would cancel the program's.
  addEventListener('keydown', (event) => {
    const letter = !shown.isTyping && (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase();
    if (letter === 'v') {
      event.stopPropagation();
    } else if (letter === 'c') {
      event.preventDefault();
    }
  }, true);
  addEventListener('paste', (event) => {
    const copied = event.clipboardData;
    // A spreadsheet offers a picture of its cells too, as a file.
    if ([...copied.files].some(({ type }) => !type.startsWith('image/'))) {
      takeFile(event, copied);
    } else if (!shown.isTyping) {
      keepFromQt(event);
      tell({ name: 'pasted', ...checked(copied.getData('text/plain')) });
    }
  }, true);

  return {
    choose: ({ endings }) =>
      new Promise((resolve) => {
        const chooser = Object.assign(document.createElement('input'), { type: 'file', accept: endings.join() });
        chooser.onchange = () => resolve(bringIn(chooser.files[0]));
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

    paste: async () => checked(await navigator.clipboard.readText()),

    copy: ({ text, png }) =>
      png === undefined
        ? navigator.clipboard.writeText(text)
        : navigator.clipboard.write([new ClipboardItem({
            'image/png': fetch(`data:image/png;base64,${png}`).then((response) => response.blob()),
          })]),
  };
}
