// Fetches the program, unpacks it, and makes it ready to run.

/** @typedef {{FS: object, callMain: (words: string[]) => number} & Record<string, any>} Program */

export const packedAddress = new URL('neuronlab.bin', import.meta.url).href;

/** @param {string} address @returns {Promise<Response>} */
export async function fetched(address) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    throw new Error('A file of it did not arrive. Check the connection.');
  }
  return response;
}

/** @param {ReadableStream} stream @param {string} type @returns {Response} */
export const unpacked = (stream, type) =>
  new Response(stream.pipeThrough(new DecompressionStream('gzip')), { headers: { 'Content-Type': type } });

/**
 * @param {(share: number) => void} onProgress
 * @param {object} settings Of Emscripten's Module.
 * @returns {Promise<{program: Program, packed: Blob}>} Its main() has not been called.
 */
export async function loadProgram(onProgress, settings) {
  let received = 0;
  const counter = new TransformStream({
    transform(piece, next) {
      received += piece.length;
      onProgress(received / Number(document.body.dataset.bytes));
      next.enqueue(piece);
    },
  });
  const [script, wasm] = await Promise.all(
    [new URL('runtime.bin', import.meta.url).href, packedAddress].map(fetched));
  const [toKeep, toRun] = wasm.body.pipeThrough(counter).tee();
  const [packed, code, source] = await Promise.all([
    new Response(toKeep).blob(),
    WebAssembly.compileStreaming(unpacked(toRun, 'application/wasm')),
    unpacked(script.body, 'text/javascript').blob(),
  ]);

  // Each thread runs this script too, and so needs no request of its own.
  const src = URL.createObjectURL(source);
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })));
  const program = await new Promise((resolve, reject) =>
    window.createProgram({
      ...settings,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports).then((instance) => done(instance, code), reject);
        return {};
      },
    }).then(resolve, reject));
  return { program, packed };
}
