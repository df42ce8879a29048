// A plain host for dist/web, on loopback. It sends no header but the type.
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');
const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** The page is at /lab/, in a copy of the folder that a test may change. */
export async function serve() {
  const top = mkdtempSync(join(tmpdir(), 'neuronlab-site-'));
  const folder = join(top, 'lab');
  cpSync(join(root, 'dist/web'), folder, { recursive: true });
  const site = { folder, requests: [], isDown: false };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://host').pathname);
    const file = join(top, path, path.endsWith('/') ? 'index.html' : '');
    site.requests.push(path);
    if (site.isDown) {
      request.socket.destroy();
    } else if (file.startsWith(top) && existsSync(file) && statSync(file).isFile()) {
      response.writeHead(200, { 'Content-Type': types[extname(file)] ?? 'application/octet-stream' });
      response.end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    address: `http://127.0.0.1:${server.address().port}/lab/`,
    close() {
      server.close();
      server.closeAllConnections();
      rmSync(top, { recursive: true });
    },
  });
}
