// Runs the program's command line in a tab, beside its window.

/** A function from the words of a command to its output and the milliseconds that it took. */
export async function commandLineIn(tab) {
  await tab.page.evaluate(async () => {
    const { loadProgram } = await import(new URL('program.js', document.querySelector('script[type=module]').src));
    let output;
    const { program } = await loadProgram(() => {}, { print: (line) => (output += `${line}\n`) });
    window.run = (words) => {
      output = '';
      const start = performance.now();
      program.callMain(words);
      return { output, milliseconds: performance.now() - start };
    };
  });
  return (words) => tab.page.evaluate((given) => window.run(given), words);
}
