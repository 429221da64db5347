import * as v from 'valibot';
import { listOfValues, type Rule } from './validation/rules';

const MOST_SITES = 20;

/** It goes into a header, so nothing but a scheme, a host and a port may pass. */
const ORIGIN = /^https?:\/\/[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?$/;

/** An address as people copy it, with a path or without its scheme, stands for its site. */
function originOf(address: string): string {
  const whole = address.trim().toLowerCase();
  return (whole.includes('://') ? whole : `https://${whole}`).replace(/^([^/]*\/\/[^/?#]*).*$/, '$1');
}

export const joinSites: Rule<string[]> = listOfValues(
  v.pipe(
    v.string('Must be text.'),
    v.maxLength(300, 'Must be at most 300 characters.'),
    v.transform(originOf),
    v.regex(ORIGIN, 'Must be the address of a site, such as https://www.example.com.'),
  ),
  MOST_SITES,
);
