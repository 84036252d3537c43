import type { Device } from '../options';

/** Hides this machine's login and host name wherever they stand as whole words. */
export type Mask = (text: string) => string;

const MASKED_LOGIN = '[user]';
const MASKED_HOST = '[host]';

export function createMask({ login, host, home }: Omit<Device, 'key'>): Mask {
  // A home folder can be named otherwise than the account, most often on Windows.
  const homeName = /[\\/](?:home|Users)[\\/]([^\\/]+)[\\/]?$/.exec(home)?.[1] ?? '';
  const hosts = [host, shortHost(host)].map((name) => name.toLowerCase());
  const words = [...hosts, login, homeName]
    .filter((word) => word !== '')
    // Longest first, so that the host `ada-laptop` is not taken for the login `ada`.
    .sort((left, right) => right.length - left.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  if (words.length === 0) return (text) => text;

  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${words.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) =>
    text.replace(pattern, (word) =>
      hosts.includes(word.toLowerCase()) ? MASKED_HOST : MASKED_LOGIN,
    );
}

/** A host name without its domain. */
export function shortHost(host: string): string {
  return host.split('.', 1)[0] ?? host;
}
