// Puts the service worker in charge of the page, and fills the cache that it serves offline.
import { fetched, packedAddress, unpacked } from './program.js';

const app = new URL('.', import.meta.url).href;

/** The folder that holds index.html. */
export const home = new URL('..', import.meta.url).href;

/** @returns {Promise<Cache>} */
export const openCache = () => caches.open(`neuronlab ${home}`);

/** @returns {Promise<boolean>} Whether the page is now being loaded again, through the worker. */
export async function enlistWorker() {
  const hasJustTried = location.search === '?again';
  if (hasJustTried) {
    history.replaceState(null, '', location.pathname + location.hash);
  }
  try {
    const isInCharge = navigator.serviceWorker.controller && window.crossOriginIsolated;
    if (isInCharge || hasJustTried) {
      return false;
    }
    const registration = await navigator.serviceWorker.register(`${home}service-worker.js`);
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== 'activated' && worker.state !== 'redundant') {
      await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
    }
    // After a plain reload, Chromium would bring this page out again at the next one.
    location.replace(`${location.pathname}?again${location.hash}`);
    return true;
  } catch {
    return false;
  }
}

/**
 * A language's texts, lessons and font. Once fetched, they are there offline too.
 * @param {string} code @returns {Promise<Uint8Array>}
 */
export async function languagePack(code) {
  const address = `${app}${code}.language`;
  const packed = await (await fetched(address)).blob();
  await (await openCache()).put(address, new Response(packed)).catch(console.warn);
  return new Uint8Array(await unpacked(packed.stream(), 'application/octet-stream').arrayBuffer());
}

/**
 * The page goes in last, so that the cache always holds one whole version.
 * @param {Blob} packed The program, as it was fetched.
 */
export async function keepForOffline(packed) {
  const cache = await openCache();
  for (const address of document.body.dataset.files.split(' ').map((name) => app + name)) {
    if (!(await cache.match(address))) {
      await (address === packedAddress ? cache.put(address, new Response(packed)) : cache.add(address));
    }
  }
  const page = await (await fetch(`${home}index.html`)).text();
  if (page.includes(app.slice(home.length))) {
    await cache.put(home, new Response(page, { headers: { 'Content-Type': 'text/html' } }));
    for (const { url } of await cache.keys()) {
      if (/\/app-[0-9a-f]{12}\//.test(url.slice(home.length - 1)) && !url.startsWith(app)) {
        await cache.delete(url);
      }
    }
  }
}
