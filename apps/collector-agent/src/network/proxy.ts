import { t } from '@burnwhy/messages';
import { BlockList, isIP } from 'node:net';
import { CommandError, EXIT } from '../errors';

type Environment = Readonly<Record<string, string | undefined>>;

const FOR_HTTPS = ['https_proxy', 'HTTPS_PROXY'];
const FOR_HTTP = ['http_proxy', 'HTTP_PROXY'];
const EXEMPTIONS = ['no_proxy', 'NO_PROXY'];

export const PROXY_VARIABLES: readonly string[] = [...FOR_HTTPS, ...FOR_HTTP, ...EXEMPTIONS];

const LOOPBACK = /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|\[::1\])$/;

export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}

/** Without the brackets that a URL puts around an IPv6 address. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

export function portOf({ port, protocol }: URL): string {
  return port || (protocol === 'https:' ? '443' : '80');
}

/** The proxy that the environment names for an address, or null for a direct connection. */
export function proxyFor(target: URL, env: Environment = process.env): URL | null {
  const variable = (target.protocol === 'https:' ? FOR_HTTPS : FOR_HTTP).find((name) => env[name]);
  if (variable === undefined) return null;
  const exemptions = EXEMPTIONS.map((name) => env[name]).find(Boolean) ?? '';
  if (exemptions.split(/[\s,]+/).some((entry) => exempts(entry.toLowerCase(), target))) return null;

  const value = env[variable]?.trim() ?? '';
  const proxy = URL.parse(value.includes('://') ? value : `http://${value}`);
  // To a proxy on another machine, `localhost` means that machine.
  if (isLoopback(target) && !(proxy && isLoopback(proxy))) return null;
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // The value is not repeated, since it may hold a password.
  throw new CommandError(
    () =>
      t(
        '{variable} must be an address such as http://proxy.example.com:3128. SOCKS is not supported.',
        { variable },
      ),
    EXIT.usage,
  );
}

/** An entry is `*`, an address, a range, or a domain with all below it. It may end in a port. */
function exempts(entry: string, target: URL): boolean {
  if (entry === '*') return true;
  const host = hostOf(target);
  if (entry.includes('/')) return isInRange(host, entry);

  const [, named = entry, port] = /^(\[.+\]|[^:]+):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== portOf(target)) return false;
  const domain = named.replace(/^\*?\.|^\[|\]$/g, '');
  return domain !== '' && (host === domain || (!isIP(host) && host.endsWith(`.${domain}`)));
}

function isInRange(address: string, range: string): boolean {
  const [, network = '', bits] = /^(.+)\/(\d+)$/.exec(range) ?? [];
  const version = isIP(network);
  if (version === 0 || version !== isIP(address)) return false;
  if (Number(bits) > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const ranges = new BlockList();
  ranges.addSubnet(network, Number(bits), family);
  return ranges.check(address, family);
}
