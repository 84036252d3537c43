import type { Omission } from '@burnwhy/privacy';
import type { Query } from '@burnwhy/sessions';
import { localSessions } from '../history/local-sessions';
import type { Settings } from '../history/settings';
import type { Folders } from '../machine/folders';
import { faultsIn, type SourceFaults } from '../sources/faults';
import type { ReadingContext } from '../sources/reading-context';
import type { Task } from '../threads/messages';
import { foundIn, type Found } from './found';
import { revived, type PortableQuest, type Quest } from './quests';
import { textContext, Transcripts } from './transcripts';

export interface Harvest<Item> {
  sessions: Found<Item>[];
  read: SourceFaults[];
}

/** What the answer to a query does not depend on. */
function omissionFor({ terms, errorsOnly, filters }: Query): Omission | undefined {
  if (filters.flag.length > 0) return undefined;
  // Without words a hit can be an empty result, which is described by its call's command or file.
  const findsEmptyResults = terms.length === 0 && filters.kind.includes('result');
  const needsSignals =
    findsEmptyResults || errorsOnly || filters.cmd.length > 0 || filters.path.length > 0;
  return needsSignals ? 'fingerprints' : 'signals';
}

/** Reads whole sessions, and keeps only what a quest finds in them. */
export class FamilyReader {
  readonly context: ReadingContext;
  private readonly quest: Quest<unknown>;

  constructor(
    folders: Folders,
    quest: PortableQuest,
    private readonly settings: Settings,
  ) {
    this.quest = revived(quest);
    this.context = { ...textContext(folders, settings), omits: omissionFor(quest.query) };
  }

  read({ sources, creditors = 0 }: Task): Harvest<unknown> {
    const { context, settings } = this;
    const transcripts = new Transcripts(sources, context);
    const members = transcripts.read.slice(0, sources.length - creditors);
    const own = new Set(members.map(({ found }) => found));
    const sessions = localSessions(transcripts.read).flatMap((local) => {
      if (!local.sources.some((source) => own.has(source))) return [];
      const view = context.omits
        ? transcripts.messagesOf(local, settings)
        : transcripts.viewOf(local, settings);
      const items = this.quest.pick(view, settings);
      return items.length > 0 ? [foundIn(local.session.key, view, items)] : [];
    });
    return { sessions, read: members.flatMap(({ cached }) => faultsIn(cached.progress) ?? []) };
  }
}
