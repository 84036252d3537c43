import { t } from '@burnwhy/messages';
import { existsSync, readFileSync } from 'node:fs';
import tls, { type SecureContext } from 'node:tls';
import { messageOf, type Wording } from '../errors';

/** Each names a file of certificate authorities. Node reads the first too, but only as it starts. */
export const AUTHORITY_VARIABLES: readonly string[] = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'];

/** Debian and Alpine, Fedora, SUSE. */
const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
];

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|^UNABLE_TO_(?:GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)/;

let loaded: { context: SecureContext; faults: Wording[] } | null = null;

/** Trusts Node's authorities, the system's, and those that the environment names. */
export function trustedContext(): SecureContext {
  if (loaded) return loaded.context;
  const ca = [...tls.rootCertificates, ...systemAuthorities()];
  const faults: Wording[] = [];
  for (const variable of AUTHORITY_VARIABLES) {
    const file = process.env[variable];
    if (!file) continue;
    try {
      ca.push(readFileSync(file, 'utf8'));
    } catch (error) {
      faults.push(() =>
        t('{variable} cannot be read ({reason}).', { variable, reason: messageOf(error) }),
      );
    }
  }
  loaded = { context: tls.createSecureContext({ ca }), faults };
  return loaded.context;
}

function systemAuthorities(): string[] {
  // From 22.15 on, Node can read the stores of macOS and Windows too.
  const { getCACertificates } = tls as { getCACertificates?: (store: 'system') => string[] };
  if (getCACertificates) return getCACertificates('system');
  const bundle = SYSTEM_BUNDLES.find((path) => existsSync(path));
  return bundle ? [readFileSync(bundle, 'utf8')] : [];
}

/** What to do about a certificate of an unknown authority. Nothing for any other failure. */
export function trustAdvice(error: unknown): Wording[] {
  if (!UNKNOWN_AUTHORITY.test(String((error as NodeJS.ErrnoException).code))) return [];
  const faults = loaded?.faults ?? [];
  // A shipper that keeps running then finds an authority that is added in the meantime.
  loaded = null;
  return [
    () =>
      t('If a private authority signed the certificate, set NODE_EXTRA_CA_CERTS to its PEM file.'),
    ...faults,
  ];
}
