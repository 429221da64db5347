// Blocks the first paint, so that the page never shows in a theme other than the stored one.
{
  const themes = ['arya-orange', 'vela-purple', 'saga-blue', 'saga-green'];
  const stored = (key) => {
    try {
      // redux-persist writes each value as JSON within JSON.
      return JSON.parse(JSON.parse(localStorage.getItem('app-state'))[key]);
    } catch {
      return undefined;
    }
  };
  const theme = themes.includes(stored('theme')) ? stored('theme') : themes[0];
  const isForClients = ['/link', '/join', '/unsubscribe', '/sign-up', '/scorecard'].includes(
    location.pathname.replace(/\/$/, ''),
  );
  Object.assign(document.documentElement.dataset, {
    theme,
    mode: isForClients || stored('darkTheme') === false ? 'light' : 'dark',
  });
  const link = document.createElement('link');
  document.head.append(
    Object.assign(link, { rel: 'stylesheet', href: `/themes/${theme}/theme.css`, blocking: 'render' }),
  );
}
