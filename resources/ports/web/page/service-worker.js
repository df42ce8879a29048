// Gives the page the headers that threads need, which a plain host does not send, and serves it
// offline from the cache that offline.js fills. It leaves the site's other files alone.

const scope = self.registration.scope;
const patienceMilliseconds = 4000;

/** @param {Response} response @returns {Response} */
function isolated(response) {
  if (response.type === 'opaqueredirect') {
    return response; // To a page for signing in, say.
  }
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

/** @param {string} address @returns {Promise<Response | undefined>} */
const kept = (address) => caches.match(address, { cacheName: `neuronlab ${scope}`, ignoreVary: true });

/**
 * The host's, so that a new version replaces the old, unless the host fails or is slow.
 * @param {Request} request @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: 'no-cache' });
  const old = await kept(scope);
  if (!old) {
    return fresh;
  }
  return Promise.race([
    fresh.then((response) => (response.status >= 500 ? old : response), () => old),
    new Promise((resolve) => setTimeout(resolve, patienceMilliseconds, old)),
  ]);
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(newestPage(event.request).then(isolated));
  } else if (address.startsWith(scope) && /^app-[0-9a-f]{12}\//.test(address.slice(scope.length))) {
    event.respondWith(kept(address).then((old) => old ?? fetch(event.request)).then(isolated));
  }
});
