// The browser asks before it closes or reloads a page with unsaved work. Within the console, the server asks.
addEventListener('beforeunload', (event) => {
  if (document.querySelector('[data-unsaved]')) event.preventDefault();
});
