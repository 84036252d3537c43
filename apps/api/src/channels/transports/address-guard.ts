import { lookup as systemLookup, type LookupAddress, type LookupAllOptions } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { DeliveryError } from './transport';

/** Loopback and private networks are allowed: a team's chat server is often on one. */
const FORBIDDEN_IPV4: [network: string, prefix: number][] = [
  ['169.254.0.0', 16], // Link-local, with the metadata service of most clouds
  ['100.100.100.200', 32], // Alibaba Cloud
  ['168.63.129.16', 32], // Azure
  ['192.0.0.192', 32], // Oracle Cloud
];

const FORBIDDEN_IPV6: [network: string, prefix: number][] = [
  ['fe80::', 10], // Link-local
  ['fd00:ec2::', 32], // AWS
  ['fd20:ce::254', 128], // Google Cloud
  ['fd00:c1::a9fe:a9fe', 128], // Oracle Cloud
];

const forbidden = new BlockList();
for (const [network, prefix] of FORBIDDEN_IPV6) forbidden.addSubnet(network, prefix, 'ipv6');
for (const [network, prefix] of FORBIDDEN_IPV4) {
  // This covers the IPv4-mapped form too, but not the one that a NAT64 gateway translates.
  forbidden.addSubnet(network, prefix, 'ipv4');
  forbidden.addSubnet(`64:ff9b::${network}`, 96 + prefix, 'ipv6');
}

/** Takes an IP address, with or without a URL's brackets. A name is never forbidden as such. */
export function isForbidden(host: string): boolean {
  const address = host.replace(/^\[|]$/g, '').replace(/%.*/, '');
  const family = isIP(address);
  return family !== 0 && forbidden.check(address, family === 6 ? 'ipv6' : 'ipv4');
}

export type Resolver = (
  hostname: string,
  options: LookupAllOptions,
  done: (error: NodeJS.ErrnoException | null, addresses: LookupAddress[]) => void,
) => void;

/**
 * The `lookup` for a connection to this host. It checks the very addresses that the socket goes
 * on to use, so a name cannot pass as one address and connect as another.
 */
export function guardedLookup(host: string, resolve: Resolver = systemLookup): LookupFunction {
  const refusal = new DeliveryError('The address leads to a link-local or cloud metadata address.');
  // A socket looks up nothing for an IP address.
  if (isForbidden(host)) throw refusal;

  return (hostname, options, done) => {
    resolve(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) done(error, []);
      else if (addresses.some(({ address }) => isForbidden(address))) done(refusal, []);
      else if (options.all) done(null, addresses);
      else done(null, addresses[0]?.address ?? '', addresses[0]?.family);
    });
  };
}
