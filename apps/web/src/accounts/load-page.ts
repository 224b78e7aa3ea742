/** Loads a page afresh, so that nothing read for one account is shown to the next. It never settles, so a form stays busy. */
export function loadPage(path?: string): Promise<never> {
  if (path === undefined) location.reload();
  else location.assign(path);
  return new Promise(() => {});
}
