import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** The number as it is dialled from anywhere; undefined unless the whole text is a valid number. */
export function internationalPhone(text: string, region: string): string | undefined {
  const defaultCountry = isSupportedCountry(region) ? region : undefined;
  const number = parsePhoneNumberFromString(text, { defaultCountry, extract: false });
  return number?.isValid() ? number.formatInternational() : undefined;
}
