// Answers what the program asks of the page, and tells it the news. The other end is
// ui/browser/web_page.h.
import { fileRequests } from './files.js';
import { home, languagePack } from './offline.js';
import { storageRequests } from './storage.js';
import { announce, listen, show } from './tab.js';

/** @typedef {import('./program.js').Program} Program */
/** @typedef {Record<string, (details: any) => object | void | Promise<object | void>>} Requests */

/** On the program's disk in memory. */
const folder = '/neuronlab';

/**
 * Runs the program.
 * @param {Program} program
 * @returns {Promise<void>} Once its window is there.
 */
export function connect(program) {
  /** @param {object} message */
  const tell = (message) => {
    const text = program.stringToNewUTF8(JSON.stringify(message));
    program._tellProgram(text);
    program._free(text);
  };
  const limits = {};
  const shown = { fragment: '', presents: false, isModified: false, isTyping: false };
  const storage = storageRequests(program.FS, folder, shown);

  return new Promise((ready, fail) => {
    /** @type {Requests} */
    const requests = {
      ...fileRequests(program.FS, folder, limits, shown, tell),
      ...storage.requests,
      async start({ language, ...details }) {
        Object.assign(limits, details);
        const earlier = await storage.earlierWork();
        listen(tell, shown, storage.isAtRisk);
        const start = { folder, address: home, fragment: location.hash, language, ...earlier };
        document.documentElement.lang = language;
        if (language !== 'en') {
          // Without it, the program says so, and speaks English.
          await languagePack(language)
            .then((pack) => program.FS.writeFile(`${folder}/language.rcc`, pack), console.warn);
        }
        return start;
      },
      reload: () => location.reload(),
      describe(now) {
        show(now, shown);
        ready();
      },
      announce: ({ text }) => announce(text),
    };
    program.onMessage = async (text) => {
      const { name, id, ...details } = JSON.parse(text);
      await null; // The program is in the middle of a call.
      let answer;
      try {
        answer = await requests[name](details);
      } catch (error) {
        console.warn(name, error);
        answer = { error: error.name };
      }
      if (id) {
        Promise.resolve().then(() => tell({ ...answer, id })).catch(fail);
      }
    };
    program.callMain([]);
  });
}
