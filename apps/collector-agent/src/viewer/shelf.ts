import type { SessionView } from '@burnwhy/contract';
import { language, t } from '@burnwhy/messages';
import type { AgentStore } from '@burnwhy/normalize';
import { HTTPException } from 'hono/http-exception';
import type { AnalysisOptions } from '../history/choose-session';
import { History } from '../history/history';
import type { LocalSession } from '../history/local-sessions';
import { textContext, Transcripts } from '../investigation/transcripts';
import { ownFolders } from '../machine/folders';
import { sourcesOf, type FoundSource } from '../machine/stores';
import { loadRules } from '../rules/load-rules';
import { digestOf, signatureOf } from '../sources/progress';

/** A comparison needs two, and each can hold 100 MB of text. */
const KEPT_OPEN = 3;

export interface OpenedSession {
  /** Changes whenever the view does. */
  revision: string;
  view: SessionView;
  transcripts: Transcripts;
}

export interface Chosen {
  history: History;
  chosen: LocalSession;
}

function stampOf(sources: readonly FoundSource[]): string {
  return digestOf(sources.map((found) => [found.source.path, signatureOf(found)]));
}

/** This machine's sessions for as long as the viewer runs. Each look reads only what has changed. */
export class Shelf {
  private last: { stamp: string; history: History } | undefined;
  private readonly opened = new Map<string, OpenedSession>();

  constructor(
    readonly options: AnalysisOptions,
    readonly findStores: () => AgentStore[],
    /** The stores lie outside the agents' folders. */
    readonly isStray = false,
  ) {}

  history(): History {
    const stores = this.findStores();
    const stamp = stampOf(sourcesOf(stores));
    if (this.last?.stamp !== stamp) {
      const folders = ownFolders();
      const rules = loadRules(folders, this.options.config);
      // What was skipped has been said at the start, and would be said again at every poll.
      const history = new History(folders, stores, { rules, quiet: true, isStray: this.isStray });
      this.last = { stamp, history };
    }
    return this.last.history;
  }

  /** By its key, since two agents can use the same id. */
  find(id: string): Chosen {
    const history = this.history();
    const chosen = history.sessions.find((local) => local.session.key === id);
    if (chosen) return { history, chosen };
    throw new HTTPException(404, {
      message: t('No transcript on this machine holds this session.'),
    });
  }

  open(id: string): OpenedSession & Chosen {
    const found = this.find(id);
    const { history, chosen } = found;
    // A fork's bill can change with another session's file, and a view holds sentences.
    const revision = digestOf([stampOf(chosen.sources), history.usageOf(chosen), language()]);
    let session = this.opened.get(id);
    if (session?.revision !== revision) {
      const transcripts = session?.transcripts.readOn(chosen.sources)
        ? session.transcripts
        : new Transcripts(chosen.sources, textContext(ownFolders(), history));
      session = { revision, transcripts, view: transcripts.viewOf(chosen, history) };
    }
    this.keep(id, session);
    return { ...found, ...session };
  }

  /** As it was last opened, which is how the page that asks for its text knows it. */
  viewOf(id: string): SessionView {
    return (this.opened.get(id) ?? this.open(id)).view;
  }

  private keep(id: string, session: OpenedSession): void {
    this.opened.delete(id);
    this.opened.set(id, session);
    for (const stale of [...this.opened.keys()].slice(0, -KEPT_OPEN)) this.opened.delete(stale);
  }
}
