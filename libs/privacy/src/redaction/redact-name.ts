import { redact } from './redact';

const MAX_REMEMBERED = 5000;
const MAX_REMEMBERED_LENGTH = 500;

const remembered = new Map<string, string>();

/** `redact` for branches, paths and other names, a few of which recur in nearly every record. */
export function redactName(name: string): string {
  if (name.length > MAX_REMEMBERED_LENGTH) return redact(name);
  let redacted = remembered.get(name);
  if (redacted === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    redacted = redact(name);
    remembered.set(name, redacted);
  }
  return redacted;
}
