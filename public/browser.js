// Says so when the browser is too old even for a wall. It is in ES5, so that any browser can run it.
(function () {
  function tooOld() {
    document.getElementById('too-old').removeAttribute('hidden');
  }
  // `inset` came with Chromium 87, and BroadcastChannel with Safari 15.4.
  if (!(window.CSS && CSS.supports('inset', '0') && window.BroadcastChannel)) tooOld();
  // Any other browser outside the list shows itself by failing to read the app's script.
  window.addEventListener('error', function (event) {
    var isBlank = !document.getElementById('root').firstChild;
    if (isBlank && event.error instanceof SyntaxError) tooOld();
  });
})();
