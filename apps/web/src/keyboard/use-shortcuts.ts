import { useEffect, useEffectEvent } from 'react';

/** Places where a key already means something. */
const BUSY = 'input, select, textarea, [role="menu"], [role="dialog"], [role="alertdialog"]';

/** Runs an action when its key, named in lower case, is pressed by itself. */
export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest(BUSY)) return;
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
