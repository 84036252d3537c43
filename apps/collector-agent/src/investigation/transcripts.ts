import { ensure, recordIdentity, type SharedRecord, type SharedText } from '@burnwhy/contract';
import type { Sharing, Witness } from '@burnwhy/privacy';
import {
  textLookupOf,
  viewMessages,
  viewSession,
  type MessagesView,
  type SessionView,
  type TextLookup,
} from '@burnwhy/sessions';
import { distinctRecords, type LocalSession, type ReadSource } from '../history/local-sessions';
import type { Settings } from '../history/settings';
import { throwawayDevice } from '../machine/device';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';
import { isUpToDate, localTerms } from '../sources/progress';
import { readingContext, type ReadingContext } from '../sources/reading-context';
import { readStretches } from '../sources/stretches';

interface SessionContent {
  parts: SharedRecord[][];
  /** What the sharing level lets out. */
  texts: SharedText[];
  /** Every word, by its record's identity. */
  words: Map<string, string>;
}

/** `sharing` redacts as shipping would. Without it, nothing is held back. */
export function textContext(
  folders: Folders,
  { rules }: Settings,
  sharing?: Sharing,
): ReadingContext {
  const terms = localTerms(rules.custom);
  return readingContext(folders, { device: throwawayDevice(), terms, sharing });
}

/** Some sources, read in full with their text. It lives in memory only, and never in the cache. */
export class Transcripts {
  private readonly bySource = new Map<string, ReadSource>();
  private readonly contents = new Map<string, SessionContent>();
  private readonly paths = new Map<string, string>();
  private readonly context: ReadingContext;

  constructor(sources: readonly FoundSource[], context: ReadingContext) {
    const witness: Witness = {
      text: (session, record, text) =>
        this.contentOf(session).words.set(recordIdentity(record), text),
      path: (fingerprint, path) => this.paths.set(fingerprint, path),
    };
    this.context = context.sharing ? context : { ...context, witness };
    this.readOn(sources);
  }

  /** In the order in which the sources were first given. */
  get read(): ReadSource[] {
    return [...this.bySource.values()];
  }

  /** Reads only what is new. False if a source is gone or rewritten: then these are of no more use. */
  readOn(sources: readonly FoundSource[]): boolean {
    const paths = new Set(sources.map(({ source }) => source.path));
    if ([...this.bySource.keys()].some((path) => !paths.has(path))) return false;
    return sources.every((found) => this.readSourceOn(found));
  }

  viewOf(
    { session, billed }: Pick<LocalSession, 'session' | 'billed'>,
    { prices, rules }: Settings,
  ): SessionView {
    const content = this.contentOf(session.key);
    const records = distinctRecords(content.parts.flat());
    return viewSession(
      { session, records, billed },
      { prices, rules, text: this.lookupOf(content) },
    );
  }

  /** Much less work than `viewOf`, where flags and causes are not asked for. */
  messagesOf({ session, billed }: LocalSession, { prices }: Settings): MessagesView {
    const content = this.contentOf(session.key);
    const records = distinctRecords(content.parts.flat());
    return viewMessages({ session, records, billed }, prices, this.lookupOf(content));
  }

  private lookupOf({ texts, words }: SessionContent): TextLookup {
    if (this.context.sharing) return textLookupOf(texts);
    return {
      textOf: (record) => words.get(recordIdentity(record)),
      pathOf: (fingerprint) => this.paths.get(fingerprint),
    };
  }

  private contentOf(session: string): SessionContent {
    return ensure(this.contents, session, () => ({ parts: [], texts: [], words: new Map() }));
  }

  private readSourceOn(found: FoundSource): boolean {
    const before = this.bySource.get(found.source.path)?.cached;
    if (isUpToDate(found, before?.progress, this.context.terms)) return true;
    const { sessions = [], retractions = [] } = before ?? {};
    for (const stretch of readStretches(found, before?.progress ?? null, this.context)) {
      if (before && stretch.startsOver) return false;
      for (const part of stretch.chunks.flatMap((chunk) => chunk.sessions)) {
        const content = this.contentOf(part.session.key);
        content.parts.push(part.records);
        content.texts.push(...(part.texts ?? []));
        sessions.push(part);
      }
      retractions.push(...stretch.chunks.flatMap((chunk) => chunk.retractions));
      const cached = { progress: stretch.progress, sessions, retractions };
      this.bySource.set(found.source.path, { found, cached });
    }
    return true;
  }
}
