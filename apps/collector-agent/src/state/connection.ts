import { describeIssue, policySchema, type Policy } from '@burnwhy/contract';
import { inEnglish, t } from '@burnwhy/messages';
import { join } from 'node:path';
import { z } from 'zod';
import { CommandError, EXIT, messageOf, systemCodeOf } from '../errors';
import type { Folders } from '../machine/folders';
import { parseJsonFile, readJsonFile, writeJsonFile } from './json-file';

export const tokenTextSchema = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, { error: () => t('must be the token alone, without spaces or line breaks') });

/** A path is kept, for a server behind a proxy. */
export const serverUrlSchema = z
  .url({
    protocol: /^https?$/,
    error: () => t('must be an address that starts with https:// or http://'),
  })
  .transform((text) => new URL(text))
  .refine((url) => !url.username && !url.password, {
    error: () => t('must not hold a user name or password'),
  })
  .transform((url) => url.origin + url.pathname.replace(/\/+$/, ''));

/** Never repeats the value, which may be a token. */
export function checked(name: string, schema: z.ZodType<string>, value: string): string {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new CommandError(() => {
    // Parsed again, since an issue is worded as it is found.
    const fault = describeIssue(schema.safeParse(value).error ?? parsed.error);
    return t('{name} {fault}.', { name, fault });
  }, EXIT.usage);
}

const connectionSchema = z.object({
  format: z.literal(1),
  url: z.url({ protocol: /^https?$/ }),
  token: tokenTextSchema,
});
export type Connection = Omit<z.infer<typeof connectionSchema>, 'format'>;

const connectionFile = ({ config }: Folders): string => join(config, 'connection.json');
const policyFile = ({ state }: Folders): string => join(state, 'policy.json');

/** Null when this machine was never connected. A damaged file is an error, never a silent null. */
export function readConnection(folders: Folders): Connection | null {
  if (process.env.BURNWHY_URL) return connectionFromEnvironment(process.env.BURNWHY_URL);
  return savedConnection(folders);
}

/** The same, whatever the environment says. */
export function savedConnection(folders: Folders): Connection | null {
  const path = connectionFile(folders);
  try {
    return inEnglish(() => connectionSchema.parse(parseJsonFile(path)));
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return null;
    throw new CommandError(
      () =>
        t('Cannot use {path} ({reason}). Run "burnwhy connect" again to replace it.', {
          path,
          reason: faultOf(error),
        }),
      EXIT.usage,
    );
  }
}

/** A saved token is never lent to another address. */
function connectionFromEnvironment(url: string): Connection {
  const token = process.env.BURNWHY_TOKEN;
  if (!token)
    throw new CommandError(() => t('BURNWHY_URL is set, but BURNWHY_TOKEN is not.'), EXIT.usage);
  return {
    url: checked('BURNWHY_URL', serverUrlSchema, url),
    token: checked('BURNWHY_TOKEN', tokenTextSchema, token),
  };
}

function faultOf(error: unknown): string {
  if (error instanceof z.ZodError) return describeIssue(error);
  // The parser's own message quotes the text around the fault, which may be the token.
  return systemCodeOf(error) === null ? t('it is not JSON') : messageOf(error);
}

export function requireConnection(folders: Folders): Connection {
  const connection = readConnection(folders);
  if (connection) return connection;
  throw new CommandError(
    () =>
      t(
        'Not connected to a server. Run "burnwhy connect URL", or set BURNWHY_URL and BURNWHY_TOKEN.',
      ),
    EXIT.usage,
  );
}

export function saveConnection(folders: Folders, connection: Connection): void {
  writeJsonFile(connectionFile(folders), { format: 1, ...connection });
}

/** The policy as last fetched, for commands that work without the server. */
export function cachedPolicy(folders: Folders): Policy | null {
  return readJsonFile(policyFile(folders), policySchema);
}

export function cachePolicy(folders: Folders, policy: Policy): void {
  if (JSON.stringify(cachedPolicy(folders)) === JSON.stringify(policy)) return;
  writeJsonFile(policyFile(folders), policy);
}
