// Keeps scenes and each tab's work in IndexedDB. A tab holds a Web Lock on the name of its work for
// as long as it lives, so no other tab takes that work for abandoned.

/** @typedef {{name: string, bytes: Uint8Array, time: number, isModified?: boolean}} Entry */

const namesKey = 'neuronlab work';

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('neuronlab', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('files', { keyPath: 'name' });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name @param {LockOptions} [options]
 * @returns {Promise<(() => void) | null>} What frees the lock, if it was given.
 */
function lock(name, options = {}) {
  return new Promise((resolve, reject) =>
    navigator.locks
      .request(`neuronlab ${name}`, options, (given) => (given ? new Promise(resolve) : resolve(null)))
      .catch(reject));
}

/**
 * @param {object} disk Emscripten's FS.
 * @param {string} folder
 * @param {{isModified: boolean}} shown The window, as the program last described it.
 * @returns {{requests: import('./bridge.js').Requests, earlierWork: () => Promise<object>, isAtRisk: () => boolean}}
 */
export function storageRequests(disk, folder, shown) {
  const own = `work/${crypto.randomUUID()}`;
  const orphanPath = `${folder}/unsaved/orphan.neuronlab`;
  const turns = new Map();
  let database;
  let earlier; // This tab's work from before a reload, unless a living tab has it.
  let hasResumed = false; // Only then may the present work replace that.
  let orphan; // A closed tab's unsaved work, which the program offers back.
  let hasFailed = false;
  disk.mkdirTree(`${folder}/unsaved`);

  /**
   * @param {IDBTransactionMode} mode @param {(files: IDBObjectStore) => IDBRequest} act
   * @returns {Promise<any>} The result of the request that `act` gives.
   */
  function transact(mode, act) {
    return new Promise((resolve, reject) => {
      const transaction = database.transaction('files', mode);
      const request = act(transaction.objectStore('files'));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      // At once, so that it is not lost with a closing page. Chromium would cut a large read short.
      if (mode === 'readwrite') {
        transaction.commit();
      }
    });
  }

  /** @param {string} name @returns {Promise<Entry | undefined>} */
  const entryOf = (name) => transact('readonly', (files) => files.get(name));

  /** @param {string} path @param {Entry} entry */
  function write(path, { bytes, time }) {
    disk.writeFile(path, bytes, { canOwn: true });
    disk.utime(path, time, time);
  }

  /** Takes the newest unsaved work of a closed tab, and deletes what closed tabs had saved. */
  async function findOrphan() {
    let newest;
    for (const name of await transact('readonly', (files) => files.getAllKeys())) {
      const free = name.startsWith('work/') && (await lock(name, { ifAvailable: true }));
      const entry = free && (await entryOf(name));
      if (entry?.isModified && entry.time > (newest?.entry.time ?? 0)) {
        newest?.free();
        newest = { entry, free };
      } else if (free) {
        // A tab that is being reloaded holds no lock for a moment, so its work gets a day.
        if (entry && !entry.isModified && Date.now() - entry.time > 24 * 3600 * 1000) {
          await transact('readwrite', (files) => files.delete(name));
        }
        free();
      }
    }
    if (newest) {
      orphan = newest.entry.name;
      write(orphanPath, newest.entry);
    }
  }

  /** A duplicated tab has the first one's names. It starts from that work, and leaves it be. */
  async function earlierWork() {
    try {
      database = await openDatabase();
      await lock(own);
      let entry;
      for (const name of JSON.parse(sessionStorage.getItem(namesKey) ?? '[]')) {
        entry ??= await entryOf(name);
      }
      sessionStorage.setItem(namesKey, JSON.stringify(entry ? [own, entry.name] : [own]));
      if (!entry) {
        await findOrphan();
        return {};
      }
      earlier = (await lock(entry.name, { ifAvailable: true })) && entry.name;
      write(`${folder}/work.neuronlab`, entry);
      return { work: `${folder}/work.neuronlab`, isModified: entry.isModified };
    } catch (error) {
      console.warn(error); // The program says so when it first has something to keep.
      return {};
    }
  }

  /** @type {import('./bridge.js').Requests} */
  const requests = {
    resumed() {
      hasResumed = true;
      disk.unlink(`${folder}/work.neuronlab`);
    },

    async keepWork({ path }) {
      if (!disk.analyzePath(path).exists) {
        return; // A newer copy has taken its place, and is on its way.
      }
      const entry = { name: own, bytes: disk.readFile(path), time: Date.now(), isModified: shown.isModified };
      const replaced = [hasResumed && earlier, !disk.analyzePath(orphanPath).exists && orphan].filter(Boolean);
      try {
        await transact('readwrite', (files) => {
          replaced.forEach((name) => files.delete(name));
          return files.put(entry);
        });
        hasFailed = false;
      } catch (error) {
        hasFailed = true;
        throw error;
      }
    },

    async lock({ path }) {
      turns.set(path, lock(path));
      await turns.get(path);
    },

    async unlock({ path }) {
      (await turns.get(path))();
    },

    async load({ path }) {
      const entry = await entryOf(path.slice(folder.length + 1));
      if (entry) {
        write(path, entry);
      } else if (disk.analyzePath(path).exists) {
        disk.unlink(path);
      }
    },

    async store({ path }) {
      const entry = { name: path.slice(folder.length + 1), bytes: disk.readFile(path), time: Date.now() };
      await transact('readwrite', (files) => files.put(entry));
    },
  };
  return { requests, earlierWork, isAtRisk: () => hasFailed && shown.isModified };
}
