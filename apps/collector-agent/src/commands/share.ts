import type { SourceChunk } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';
import { chooseSession } from '../history/choose-session';
import type { LocalSession } from '../history/local-sessions';
import { ownFolders, type Folders } from '../machine/folders';
import { rememberShare } from '../sharing/shares';
import type { Terms } from '../sharing/terms';
import { countsOf, reposOf } from '../shipping/batches';
import { refuseIfPaused } from '../shipping/courier';
import { required } from '../shipping/retry';
import { unsentStretches } from '../shipping/unsent';
import { print, printable, printJson, warn } from '../terminal/output';
import { printChunk } from '../views/chunk-lines';
import { reasonOf, repoText } from '../views/sharing-text';
import { warnOfDiscarded } from '../views/shipping-wording';
import { openCourier } from './open-courier';
import { latestTerms } from './preview';

export interface ShareOptions {
  preview?: boolean;
  json?: boolean;
}

export async function share(name: string, options: ShareOptions): Promise<void> {
  const folders = ownFolders();
  const { chosen } = chooseSession(name, {});
  if (options.preview) {
    for (const chunk of chunksOf(folders, chosen, await latestTerms(folders))) {
      await printChunk(chunk);
    }
    return;
  }

  refuseIfPaused(folders);
  const courier = await openCourier(folders);
  const { key: session, nativeId } = chosen.session;
  const repos = new Set<string | null>();
  let texts = 0;
  for (const chunk of chunksOf(folders, chosen, courier.terms)) {
    const rejections = await courier.carry([chunk]);
    texts += countsOf([chunk]).texts - rejections.filter(({ text }) => text).length;
    for (const { repo } of reposOf([chunk])) repos.add(repo);
  }
  const { destination, discarded } = courier;
  if (texts > 0 && discarded.texts >= texts) {
    throw new CommandError(
      t(
        "Nothing was shared: the server kept none of its text, which is expired, deleted, or outside the team's limits.",
      ),
    );
  }
  rememberShare(folders, { destination, session, nativeId, repos: [...repos] });
  warnOfDiscarded(discarded);

  const { url } = required(await courier.client.share({ session }));
  if (options.json) printJson({ sessionId: nativeId, url, texts: texts - discarded.texts });
  else {
    warn(
      t(
        'Shared with the team as it is now, with {count, plural, one {# redacted text} other {# redacted texts}}. "burnwhy unshare" takes it back.',
        { count: texts - discarded.texts },
      ),
    );
    print(printable(url));
  }
}

/** The session alone, from its beginning, whatever else its sources hold. */
function* chunksOf(folders: Folders, local: LocalSession, terms: Terms): Generator<SourceChunk> {
  const { key, repo = null } = local.session;
  refuseIfNotAllowed(repo, terms);
  const pending = local.sources.map((found) => ({ found, checkpoint: null }));
  let isCutShort = false;
  for (const { chunks, progress } of unsentStretches(folders, pending, terms, key)) {
    const visits = progress.resume?.sharer.visits ?? [];
    isCutShort ||= visits.some(({ session, muted }) => session === key && muted);
    for (const chunk of chunks) {
      const sessions = chunk.sessions.filter(({ session }) => session.key === key);
      if (sessions.length > 0) yield { ...chunk, complete: false, sessions };
    }
  }
  if (isCutShort) warn(t('Its text ends where the session first used a repository that is off.'));
}

function refuseIfNotAllowed(repo: string | null, terms: Terms): void {
  const decision = terms.decide(repo);
  if (terms.team.maxLevel !== 'text') {
    throw new CommandError(t('The team takes no text, so no session can be shared.'), EXIT.usage);
  }
  if (decision.level !== 'off') return;
  throw new CommandError(
    t('Nothing was sent: sharing is off for {repo} ({reason}).', {
      repo: repoText(repo),
      reason: reasonOf(decision),
    }),
    EXIT.usage,
  );
}
