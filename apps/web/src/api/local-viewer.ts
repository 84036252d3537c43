/** Whether `burnwhy open` serves this page. Then there is no team, and nobody is signed in. */
export function isLocalViewer(): boolean {
  return (
    typeof document !== 'undefined' && document.querySelector('meta[name=burnwhy-viewer]') !== null
  );
}
