import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Machine } from '../../reading/machine';
import type { Account } from '../../schemas/plan';
import { accountIn } from './status-line';

export function readAccount({ home, env }: Machine): Account | null {
  const folder = env.CLAUDE_CONFIG_DIR?.length ? env.CLAUDE_CONFIG_DIR : home;
  try {
    return accountIn(JSON.parse(readFileSync(join(folder, '.claude.json'), 'utf8').trim()));
  } catch {
    // It is missing until the first sign-in, and can be caught in mid-write.
    return null;
  }
}
