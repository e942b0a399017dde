// Remembers the language that is chosen in a list marked data-language. The server reads the cookie as a page loads.
addEventListener('change', ({ target }) => {
  if (!target.matches?.('select[data-language]')) return;
  const YEAR = 365 * 24 * 60 * 60;
  const base = new URL(document.baseURI);
  const secure = base.protocol === 'https:' ? '; secure' : '';
  document.cookie = `polymine-language=${target.value}; path=${base.pathname}; max-age=${YEAR}; samesite=lax${secure}`;
  // A page with unsaved work may refuse to reload, and then stays in its language.
  target.value = document.documentElement.lang;
  location.reload();
});
