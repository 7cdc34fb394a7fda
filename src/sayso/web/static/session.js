// Keeps the session's page key in the browser's storage, which other ports cannot read, unlike a cookie.
// It runs before the page is drawn, so that nobody who is signed in sees the sign-in form flash by.
{
  const { root, pageKey, signedIn, resume } = document.currentScript.dataset;
  const name = `sayso page key ${root}`;
  const keyed = `${root}/s/${pageKey}`;

  try {
    const kept = localStorage.getItem(name);
    if (signedIn) {
      localStorage.setItem(name, pageKey);
    } else if (resume && kept === pageKey) {
      localStorage.removeItem(name);
    } else if (resume && kept) {
      location.replace(`${root}/s/${kept}${resume}${location.hash}`);
    }
    // The address bar shows an address that can be passed on. And a reload must not send a form again.
    if (pageKey) history.replaceState(null, "", location.href.replace(keyed, root));
  } catch {
    // With no storage, as with no scripts, the key stays in the address.
  }
}
