/**
 * A browser on Linux, as in a TV, may report its system's locale, such as `C` or `en_US`, for a language.
 * `Intl` throws on those, and uPlot passes it `navigator.language` as soon as it is loaded.
 */
export function replaceInvalidLanguage(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en-US' });
  }
}
