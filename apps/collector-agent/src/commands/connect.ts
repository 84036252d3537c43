import { z } from 'zod';
import { CommandError, EXIT } from '../errors';
import { ownFolders } from '../machine/folders';
import { findStores } from '../machine/stores';
import { adoptPolicy } from '../shipping/policy-changes';
import { ServerClient } from '../shipping/server-client';
import { noteActivity } from '../state/activity';
import { saveConnection, tokenTextSchema } from '../state/connection';
import { counted } from '../terminal/format';
import { print, printable } from '../terminal/output';
import { announcePolicyChange } from './sync';

/** A path is kept, for a server behind a proxy. */
export const serverUrlSchema = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with https:// or http://' })
  .transform((text) => new URL(text))
  .refine((url) => !url.username && !url.password, 'must not hold a user name or password')
  .transform((url) => url.origin + url.pathname.replace(/\/+$/, ''));

export async function connect(url: string, options: { token?: string }): Promise<void> {
  const connection = { url, token: tokenOf(url, options.token) };
  const answer = await new ServerClient(connection).fetchPolicy();
  if (answer.kind !== 'ok') {
    throw new CommandError(answer.message, answer.kind === 'refused' ? EXIT.usage : EXIT.undone);
  }
  const folders = ownFolders();
  saveConnection(folders, connection);
  for (const change of adoptPolicy(folders, answer.value)) announcePolicyChange(change);
  noteActivity(folders, { problem: null });

  const found = findStores().reduce((sum, { sources }) => sum + sources.length, 0);
  print(
    `Connected to ${url} as ${printable(answer.value.email)}.`,
    `Found ${counted(found, 'transcript')}. Nothing has been sent yet.`,
    '',
    '  burnwhy preview   shows what would leave: no prompts, replies or code',
    '  burnwhy sync      ships it once',
    '  burnwhy run       keeps shipping',
  );
}

function tokenOf(url: string, given: string | undefined): string {
  if (!given) {
    throw new CommandError(
      `A token is needed. Make one at ${url}/settings/ and pass it with --token or BURNWHY_TOKEN.`,
      EXIT.usage,
    );
  }
  const token = tokenTextSchema.safeParse(given);
  if (token.success) return token.data;
  throw new CommandError(`--token ${token.error.issues[0]?.message ?? 'is invalid'}.`, EXIT.usage);
}
