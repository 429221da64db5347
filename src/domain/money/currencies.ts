/** An ISO 4217 code. Empty until the owner has chosen one. */
export type Currency = string;

const NO_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND'.split(' ');
const TWO_DECIMALS = `
  AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY COP CRC CUP
  CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS INR IRR JMD KES
  KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK
  NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB
  TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER ZAR ZMW ZWG`
  .trim()
  .split(/\s+/);

export const CURRENCIES: readonly Currency[] = [...NO_DECIMALS, ...TWO_DECIMALS, ...THREE_DECIMALS].sort();

/** As ISO 4217 has them, which is what payment providers count in. `Intl` differs for some, and the server has none. */
export function decimalsOf(currency: Currency): number {
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

/** Signs that are written before the number, and the currencies that use each. */
const SIGNS: Record<string, string> = {
  $: 'USD AUD CAD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP JMD BBD BSD BMD BZD KYD TTD XCD FJD NAD',
  '€': 'EUR',
  '£': 'GBP GIP FKP SHP',
  '¥': 'JPY CNY',
  '₹': 'INR',
  '₩': 'KRW',
  '₪': 'ILS',
  '₺': 'TRY',
  '₴': 'UAH',
  '₽': 'RUB',
  '₦': 'NGN',
  '₱': 'PHP',
  '₫': 'VND',
  '฿': 'THB',
  R$: 'BRL',
};

/** What else people type for a currency, in lower case and without full stops. */
const NICKNAMES: Record<string, string> = {
  us$: 'USD',
  a$: 'AUD',
  au$: 'AUD',
  c$: 'CAD NIO',
  ca$: 'CAD',
  nz$: 'NZD',
  s$: 'SGD',
  hk$: 'HKD',
  nt$: 'TWD',
  mx$: 'MXN',
  euro: 'EUR',
  euros: 'EUR',
  fr: 'CHF',
  sfr: 'CHF',
  kr: 'SEK NOK DKK ISK',
  zł: 'PLN',
  kč: 'CZK',
  ft: 'HUF',
  lei: 'RON',
  tl: 'TRY',
  грн: 'UAH',
  руб: 'RUB',
  rs: 'INR PKR LKR NPR MUR',
  rp: 'IDR',
  rm: 'MYR',
  r: 'ZAR',
  ksh: 'KES',
  kd: 'KWD',
  bd: 'BHD',
  jd: 'JOD',
  dt: 'TND',
  円: 'JPY',
  元: 'CNY TWD',
  원: 'KRW',
};

export const signOf = (currency: Currency): string | undefined =>
  Object.keys(SIGNS).find((sign) => SIGNS[sign]?.split(' ').includes(currency));

/** The currencies that a code, a sign or a nickname can mean. */
export function currenciesCalled(typed: string): Currency[] {
  const name = typed.replace(/\./g, '').toLowerCase();
  const [, codes = ''] =
    [...Object.entries(SIGNS), ...Object.entries(NICKNAMES)].find(([one]) => one.toLowerCase() === name) ??
    [];
  return CURRENCIES.filter((code) => code.toLowerCase() === name || codes.includes(code));
}
