// What the page itself says, in the browser's language. The build adds each language's page.json.

/** @type {Record<string, Record<string, string>>} */
const translations = { en: {} };

/** @param {string} tag Such as "es-MX". @returns {string} Its language and its script. */
function writingOf(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/** @param {string} english @returns {string} */
export function tr(english) {
  const [code] = navigator.languages.flatMap((tag) =>
    Object.keys(translations).filter((known) => writingOf(known) === writingOf(tag)));
  return translations[code]?.[english] ?? english;
}

