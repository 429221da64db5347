// Loaded only by a browser that lacks these. The build fills the first from the browserslist.
import 'core-js/stable';

AbortSignal.timeout ??= (ms) => {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), ms);
  return timeout.signal;
};
