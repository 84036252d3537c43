import type { Sharing } from '@burnwhy/privacy';
import type { SessionView, TextAmount } from '@burnwhy/sessions';
import { homedir } from 'node:os';
import { chooseSession, type AnalysisOptions } from '../history/choose-session';
import type { LocalSession } from '../history/local-sessions';
import type { Settings } from '../history/settings';
import { ownFolders, type Folders } from '../machine/folders';
import { Terms } from '../sharing/terms';
import { textContext, Transcripts } from './transcripts';

/** What shipping would let out at that level, with the team's patterns, whatever the level set. */
function sharingFor(folders: Folders, text: TextAmount): Sharing | undefined {
  if (text === 'full') return undefined;
  const { redactor } = Terms.load(folders).sharingOn(homedir());
  return { redactor, levelOf: () => (text === 'none' ? 'metadata' : 'text') };
}

/** The view of the session that `name` stands for, else of the most recent. */
export function openSession(name: string | undefined, options: AnalysisOptions): SessionView {
  const { history, chosen } = chooseSession(name, options);
  return readSession(chosen, history, 'full');
}

export function readSession(
  chosen: LocalSession,
  settings: Settings,
  text: TextAmount,
): SessionView {
  const folders = ownFolders();
  const sharing = sharingFor(folders, text);
  const transcripts = new Transcripts(chosen.sources, textContext(folders, settings, sharing));
  if (!sharing) return transcripts.viewOf(chosen, settings);

  // Only the whole history knows who pays, and its names are not redacted yet.
  const { redactor } = sharing;
  const billed = chosen.billed
    .map((request) => redactor.record(request))
    .filter((record) => record.kind === 'request');
  return transcripts.viewOf({ session: redactor.session(chosen.session), billed }, settings);
}
