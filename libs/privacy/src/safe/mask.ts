import type { Device } from '../options';
import { wordSet } from '../word-set';

/** Hides this machine's login and host name wherever they stand as whole words. */
export type Mask = (text: string) => string;

const MASKED_LOGIN = '[user]';
const MASKED_HOST = '[host]';

/** Accounts and hosts that name nobody, and are everyday words in code. */
const COMMON_NAMES = wordSet(`
  root user admin administrator default guest nobody dev developer test app node web www ci build
  runner agent worker docker ubuntu debian fedora linux vscode codespace coder sandbox jenkins git
  postgres claude codex localhost local server host home work main me
`);

/** For prompts and code, which would be unreadable without a word such as `root`. */
export function createTextMask(device: Omit<Device, 'key'>): Mask {
  return createMask(device, COMMON_NAMES);
}

export function createMask(
  { login, otherLogins = [], host, home }: Omit<Device, 'key'>,
  except: ReadonlySet<string> = new Set(),
): Mask {
  // A home folder can be named otherwise than the account, most often on Windows.
  const homeName = /[\\/](?:home|Users)[\\/]([^\\/]+)[\\/]?$/.exec(home)?.[1] ?? '';
  const hosts = [host, shortHost(host)].map((name) => name.toLowerCase());
  const words = [...hosts, login, homeName, ...otherLogins]
    .filter((word) => word !== '' && !except.has(word.toLowerCase()))
    // Longest first, so that the host `ada-laptop` is not taken for the login `ada`.
    .sort((left, right) => right.length - left.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  if (words.length === 0) return (text) => text;

  // In JSON, a word can follow the letter of an escape.
  const start = String.raw`(?<![\p{L}\p{N}](?<!\\[nrt]))`;
  const pattern = new RegExp(String.raw`${start}(?:${words.join('|')})(?![\p{L}\p{N}])`, 'giu');
  return (text) =>
    text.replace(pattern, (word) =>
      hosts.includes(word.toLowerCase()) ? MASKED_HOST : MASKED_LOGIN,
    );
}

/** A host name without its domain. */
export function shortHost(host: string): string {
  return host.split('.', 1)[0] ?? host;
}
