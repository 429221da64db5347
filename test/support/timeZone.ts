const hourInBerlin = Number(
  new Date().toLocaleString('en-GB', { timeZone: 'Europe/Berlin', hour: 'numeric' }),
);

/**
 * The test agency's zone. Most tests leave the clock alone, so at night the agency moves to where it is morning:
 * no test runs into midnight, or into an hour that summer time repeats.
 */
export const TIME_ZONE = hourInBerlin >= 4 && hourInBerlin < 23 ? 'Europe/Berlin' : 'Asia/Tokyo';
