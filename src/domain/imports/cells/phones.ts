import { type CountryCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** No trunk zero can hide behind its country code, so the library would give it back as it is. */
const ALREADY_INTERNATIONAL = /^\+(?:1\d{10}|[2-9]\d[1-9]{2}\d{5,11})$/;

/** Shorter digits without a plus could as well be a national number of an unknown country. */
const SURELY_WITH_COUNTRY_CODE = 12;

/** The library reads it first, as on the profile form, since it knows how each country dials abroad. */
function international(dialled: string, region: CountryCode | undefined): string | undefined {
  const parse = (text: string): ReturnType<typeof parsePhoneNumberFromString> =>
    parsePhoneNumberFromString(text, { defaultCountry: region, extract: false });
  const asWritten = parse(dialled);
  // A spreadsheet takes +49… for a number and drops the plus, and most countries write 00 for it.
  const hadPlus = new RegExp(`^00|^(?=[1-9]\\d{${SURELY_WITH_COUNTRY_CODE - 1}})`);
  const abroad = hadPlus.test(dialled) ? parse(dialled.replace(hadPlus, '+')) : undefined;
  const readings = dialled.startsWith('0') ? [asWritten, abroad] : [abroad, asWritten];
  const number = readings.find((one) => (dialled.startsWith('+') ? one?.isPossible() : one?.isValid()));
  return number && (number.ext ? `${number.number} ext. ${number.ext}` : number.number);
}

/**
 * The number as `+4915123456701`, or as bare digits when its country is unknown. Undefined for text that
 * identifies nobody, such as "none" or a spreadsheet's 4.41E+11, which many people could share.
 */
export function readPhone(text: string, region: string): string | undefined {
  const dialled = text
    .normalize('NFKC')
    .replace(/^tel:|^'|\(0\)|(?<=^\d+)\.0$/gi, '')
    .replace(/[\s()./\u2010-\u2015-]/g, '');
  if (ALREADY_INTERNATIONAL.test(dialled) && !/^\+(\d)\1+$/.test(dialled)) return dialled;
  if (!/^\+?\d{7,19}(?:[a-z,;=#]+\d+)?$/i.test(dialled) || /^\+?(\d)\1+$/.test(dialled)) return undefined;
  const digits = /^\+?\d{7,15}$/.test(dialled) ? dialled : undefined;
  return international(dialled, isSupportedCountry(region) ? region : undefined) ?? digits;
}
