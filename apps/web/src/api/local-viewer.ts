const SECRET_KEY = 'burnwhy-viewer-secret';
const SECRET_FRAGMENT = /^#secret=([\w-]+)$/;

/** Whether `burnwhy open` serves this page. Then there is no team, and nobody is signed in. */
export function isLocalViewer(): boolean {
  return (
    typeof document !== 'undefined' && document.querySelector('meta[name=burnwhy-viewer]') !== null
  );
}

/** Moves the launch's secret out of the address, so that a link can be copied without it. */
export function keepViewerSecret(): void {
  const secret = isLocalViewer() ? SECRET_FRAGMENT.exec(location.hash)?.[1] : undefined;
  if (secret === undefined) return;
  // Not a cookie, which the browser would also send to every other port of this machine.
  localStorage.setItem(SECRET_KEY, secret);
  history.replaceState(history.state, '', location.pathname + location.search);
}

export function viewerHeaders(): Record<string, string> {
  const secret = isLocalViewer() ? localStorage.getItem(SECRET_KEY) : null;
  return secret === null ? {} : { authorization: `Bearer ${secret}` };
}
