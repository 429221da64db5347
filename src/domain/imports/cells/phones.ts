import { type CountryCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** No trunk zero can hide behind its country code, so the library would give it back as it is. */
const ALREADY_INTERNATIONAL = /^\+(?:1\d{10}|[2-9]\d[1-9]{2}\d{5,11})$/;

/** Shorter digits without a plus could as well be a national number of an unknown country. */
const SURELY_WITH_COUNTRY_CODE = 12;

function international(digits: string, region: CountryCode | undefined): string | undefined {
  if (ALREADY_INTERNATIONAL.test(digits)) return digits;
  const parsed = parsePhoneNumberFromString(digits, region);
  if (digits.startsWith('+')) return parsed?.isPossible() ? parsed.number : undefined;
  // A spreadsheet takes +49… for a number and drops the plus.
  const abroad = /^[1-9]/.test(digits) ? parsePhoneNumberFromString(`+${digits}`) : undefined;
  if (abroad?.isValid() && digits.length >= SURELY_WITH_COUNTRY_CODE) return abroad.number;
  return parsed?.isValid() ? parsed.number : undefined;
}

/**
 * The number as `+4915123456701`, or as bare digits when its country is unknown. Undefined for text that
 * identifies nobody, such as "none" or a spreadsheet's 4.41E+11, which many people could share.
 */
export function readPhone(text: string, region: string): string | undefined {
  const digits = text
    .normalize('NFKC')
    .replace(/^tel:|^'|\(0\)|(?<=^\d+)\.0$/gi, '')
    .replace(/[\s()./\u2010-\u2015-]/g, '')
    .replace(/^00/, '+');
  if (!/^\+?\d{7,15}$/.test(digits) || /^\+?(\d)\1+$/.test(digits)) return undefined;
  return international(digits, isSupportedCountry(region) ? region : undefined) ?? digits;
}
