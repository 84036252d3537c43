import { MAX_NAME_LENGTH } from '@burnwhy/contract';
import { redactName } from '../redaction/redact-name';
import { shortHost } from './mask';

interface Remote {
  host: string;
  parts: string[];
}

const MAX_REMOTE_LENGTH = 2000;
const URL_FORM = /^(?:git\+)?(?:https?|ssh|git|ssh\+git):\/\/([^/]*)\/([^?#]*)/i;
/** `user@host:path`. A single letter before the colon is a Windows drive. */
const SCP_FORM = /^((?:[^/\\@]*@)?[^/\\:@]{2,}):(?!\/\/)(.*)$/;
const HOST = /^[a-z\d][a-z\d._-]*$/;
const PART = /^[\p{L}\p{N}_.~+%()-]+$/u;
const LOOPBACK = /^(?:127\.[\d.]+|0\.0\.0\.0|localhost)$|\.localhost$/;
const HOME_DIRECTORY = /(?:^|\/)(?:~|(?:home|Users)\/[^/]+\/.)|^\/root\//;
/** How people name a second account in their SSH configuration: `github.com-work`. */
const ACCOUNT_ALIAS = /^(github\.com|gitlab\.com|bitbucket\.org)[-_][\w-]+$/;

/** Other doors to the same repositories. */
const HOST_ALIASES = new Map([
  ['www.github.com', 'github.com'],
  ['ssh.github.com', 'github.com'],
  ['www.gitlab.com', 'gitlab.com'],
  ['altssh.gitlab.com', 'gitlab.com'],
  ['altssh.bitbucket.org', 'bitbucket.org'],
]);

const AZURE = 'dev.azure.com';
const CASE_BLIND_HOSTS = new Set([
  'github.com',
  'gitlab.com',
  'bitbucket.org',
  'codeberg.org',
  AZURE,
]);
const PUBLIC_FORGES = new Set([...CASE_BLIND_HOSTS, 'git.sr.ht']);

/**
 * `host/owner/name`, the same for every way of writing a remote, and without its credentials.
 * Null for a remote that says where someone keeps their files: a local path, a home directory, or
 * anything on `ownHost`.
 */
export function repoNameOf(remote: string, ownHost = ''): string | null {
  const parsed = parseRemote(remote.trim());
  if (!parsed || isThisMachine(parsed.host, ownHost.toLowerCase())) return null;

  const { host, parts } = foldAzure(parsed);
  if (parts.length === 0 || !parts.every((part) => PART.test(part))) return null;
  // Before the case is folded, which would disguise a token.
  const name = redactName([host, ...parts].join('/'));
  const folded = CASE_BLIND_HOSTS.has(host) ? name.toLowerCase() : name;
  return folded.length <= MAX_NAME_LENGTH ? folded : null;
}

function parseRemote(remote: string): Remote | null {
  if (remote.length > MAX_REMOTE_LENGTH || /^file:/i.test(remote)) return null;
  const url = URL_FORM.exec(remote);
  const [, authority = '', path = ''] = url ?? SCP_FORM.exec(remote) ?? [];
  const written = authority
    .slice(authority.lastIndexOf('@') + 1)
    .replace(/\.?(?::\d*)?$/, '')
    .toLowerCase();
  if (!HOST.test(written)) return null;
  const host = HOST_ALIASES.get(written) ?? written.replace(ACCOUNT_ALIAS, '$1');

  // Forges are reached over HTTP or as the user `git`. Otherwise the path is one on a disk.
  const isForge = /^(?:git\+)?http/i.test(remote) || authority.startsWith('git@');
  const isHome =
    HOME_DIRECTORY.test(path) || (url !== null && !isForge && path.startsWith('root/'));
  if (isHome && !PUBLIC_FORGES.has(host)) return null;

  const parts = path
    .replace(/\.git\/{0,9}$/i, '')
    .split('/')
    .filter((part) => part !== '');
  return { host, parts };
}

function isThisMachine(host: string, ownHost: string): boolean {
  if (LOOPBACK.test(host) || host === ownHost) return true;
  // A laptop that happens to be called `github` does not own github.com.
  return !PUBLIC_FORGES.has(host) && shortHost(host) === shortHost(ownHost);
}

/** Azure DevOps has four forms. All become `dev.azure.com/organisation/project/name`. */
function foldAzure({ host, parts }: Remote): Remote {
  if (host === `ssh.${AZURE}` || host === 'vs-ssh.visualstudio.com') {
    return { host: AZURE, parts: parts[0] === 'v3' ? parts.slice(1) : parts };
  }
  const isLegacy = host.endsWith('.visualstudio.com');
  if (host !== AZURE && !isLegacy) return { host, parts };

  const named = [...(isLegacy ? [shortHost(host)] : []), ...parts].filter(
    (part) => !/^(?:_git|DefaultCollection)$/i.test(part),
  );
  // A repository named after its project may leave the project out.
  return { host: AZURE, parts: named.length === 2 ? [...named, ...named.slice(1)] : named };
}
