import { type FocusEvent, useLayoutEffect, useRef } from 'react';

interface FocusKeeper {
  /** Spread on what holds the cards. */
  keeper: { onFocus: (event: FocusEvent) => void };
  focusCard: (id: string) => void;
}

function focusCard(id: string, control = 'name'): void {
  const card = document.querySelector(`[data-session="${CSS.escape(id)}"]`);
  const controlCalled = (name: string): HTMLElement | null | undefined =>
    card?.querySelector<HTMLElement>(`[data-control="${name}"]`);
  (controlCalled(control) ?? controlCalled('name'))?.focus({ preventScroll: true });
}

/** A card that moves to another column is drawn anew, and the keyboard would lose its place. */
export function useFocusKeeper(): FocusKeeper {
  const last = useRef<{ element: Element; id: string; control: string | undefined } | null>(null);
  useLayoutEffect(() => {
    const lost = last.current;
    if (!lost || lost.element.isConnected) return;
    last.current = null;
    if (document.activeElement === document.body) focusCard(lost.id, lost.control);
  });

  const onFocus = ({ target }: FocusEvent): void => {
    const id = target.closest('[data-session]')?.getAttribute('data-session');
    const control = target.getAttribute('data-control') ?? undefined;
    last.current = id ? { element: target, id, control } : null;
  };
  return { keeper: { onFocus }, focusCard };
}
