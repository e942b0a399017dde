// Follows the system's light or dark, until the toggle is used. Toggling back to the system's choice follows it again.
(() => {
  const KEY = 'polymine-theme';
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const system = () => (systemIsDark.matches ? 'dark' : 'light');
  const current = () => localStorage.getItem(KEY) ?? system();
  const apply = () => document.documentElement.setAttribute('theme', current());

  systemIsDark.addEventListener('change', apply);
  addEventListener('storage', apply);
  addEventListener('click', (event) => {
    if (!event.target.closest?.('[data-theme-toggle]')) return;
    const wanted = current() === 'dark' ? 'light' : 'dark';
    if (wanted === system()) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, wanted);
    apply();
  });
  apply();
})();
