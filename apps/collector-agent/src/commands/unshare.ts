import { t } from '@burnwhy/messages';
import { chooseSession } from '../history/choose-session';
import { ownFolders } from '../machine/folders';
import { forgetShare } from '../sharing/shares';
import type { Terms } from '../sharing/terms';
import { required } from '../shipping/retry';
import { Holdings } from '../state/holdings';
import type { SavedShare } from '../state/sharing-config';
import { print, printable } from '../terminal/output';
import { openCourier } from './open-courier';

export async function unshare(name: string): Promise<void> {
  const folders = ownFolders();
  const { client, terms, destination } = await openCourier(folders);
  const { session, nativeId, repos } = shareNamed(name, terms);
  const keepText = repos.every((repo) => terms.levelOf(repo) === 'text');
  required(await client.withdraw({ session, keepText }));
  if (!keepText) new Holdings(folders, destination).noteWithdrawn(repos);
  forgetShare(folders, { destination, session });
  const id = printable(nativeId);
  print(
    keepText
      ? t('{id} is no longer shared. Its text stays on the server, as its level is text.', { id })
      : t('{id} is no longer shared. Its text is erased from the server.', { id }),
  );
}

/** A share can outlive its transcript, and this machine's memory of it can be lost. */
function shareNamed(
  name: string,
  { shares }: Terms,
): Pick<SavedShare, 'session' | 'nativeId' | 'repos'> {
  const [only, ...others] = shares.filter(({ nativeId }) => name && nativeId.startsWith(name));
  if (only && others.length === 0) return only;
  const { session, billed } = chooseSession(name, {}).chosen;
  const repos = [session, ...billed].map(({ repo }) => repo ?? null);
  return { session: session.key, nativeId: session.nativeId, repos };
}
