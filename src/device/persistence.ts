/**
 * Asks that this site's storage is not cleared to make room, nor, by Safari, after a week without a visit.
 * Browsers offer this only on HTTPS, and may say no.
 */
export async function askToKeepStorage(): Promise<void> {
  if ('storage' in navigator && !(await navigator.storage.persisted())) await navigator.storage.persist();
}
