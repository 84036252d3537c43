import { useMemo, useSyncExternalStore } from 'react';
import type { z } from 'zod';

function subscribe(notify: () => void): () => void {
  addEventListener('storage', notify);
  return () => removeEventListener('storage', notify);
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** A value that this browser keeps, and that all its tabs share. */
export function useStored<Value>(
  key: string,
  schema: z.ZodType<Value>,
  fallback: Value,
): [Value, (value: Value) => void] {
  const text = useSyncExternalStore(subscribe, () => localStorage.getItem(key));
  const value = useMemo(() => schema.safeParse(parsed(text)).data, [schema, text]);
  const store = (next: Value): void => {
    localStorage.setItem(key, JSON.stringify(next));
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  };
  return [value ?? fallback, store];
}
