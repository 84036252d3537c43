import { remembering } from '@burnwhy/contract';
import { redact, type RedactOptions } from './redact';

/** `redact` for branches, paths and other names. */
export function createNameRedactor(given?: RedactOptions): (name: string) => string {
  const options = { ...given, keepsRandom: true };
  return remembering((name) => redact(name, options));
}

/** With the built-in rules alone. */
export const redactName = createNameRedactor();
