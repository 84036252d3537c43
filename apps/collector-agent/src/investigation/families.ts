import { ensure, groupBy } from '@burnwhy/contract';
import { SourceReader, type AgentStore } from '@burnwhy/normalize';
import type { FoundSource } from '../machine/stores';
import { needlesFor } from './needles';
import { mayHold } from './scan';

const MAX_OPENING_ENTRIES = 200;

/** What the first lines of a source say of where it belongs. */
interface Opening {
  /** The sessions that it names, and its first request. A fork has both in common with its origin. */
  links: Set<string>;
  /** Its first request, if that follows a compaction, and so may be from the middle of another. */
  resumesAt: string | null;
  /** The time of the first record of its conversation, if that has one. */
  startsAt: number | null;
  /** The first working directory that it names. */
  directory: string | null;
}

function openingOf({ source, store }: FoundSource): Opening {
  const links = new Set<string>();
  const opening: Opening = { links, resumesAt: null, startsAt: null, directory: null };
  let hasBegun = false;
  let isCompacted = false;
  let entries = 0;
  try {
    for (const records of new SourceReader(source, store.sources, null).entries()) {
      for (const record of records) {
        links.add(record.sessionId).add(record.forkedFrom ?? record.sessionId);
        opening.directory ??= record.cwd;
        if (!hasBegun && record.timestamp !== null) opening.startsAt = Date.parse(record.timestamp);
        hasBegun ||= record.kind !== 'bookkeeping' && record.kind !== 'unknown';
        isCompacted ||=
          record.kind === 'compaction' ||
          (record.kind === 'prompt' && record.prompt.origin === 'summary');
        if (record.kind !== 'request') continue;
        const resumesAt = isCompacted && record.forkedFrom === null ? record.requestId : null;
        return { ...opening, links: links.add(record.requestId), resumesAt };
      }
      if (++entries === MAX_OPENING_ENTRIES) break;
    }
  } catch {
    // It is reported if it is read in full. Here it only has no relatives.
  }
  return opening;
}

export interface Family {
  /** Whole sessions, with their subagents, forks and origins. */
  members: FoundSource[];
  /** Further sources that may pay for some of their requests. */
  creditors: FoundSource[];
}

/** Finds the few sources that must be read together for a session's cost to be right. */
export class Families {
  private readonly openings = new Map<FoundSource, Opening>();
  private readonly linked = new Map<AgentStore, Map<string, FoundSource[]>>();
  private readonly byStore: Map<AgentStore, FoundSource[]>;

  constructor(sources: readonly FoundSource[]) {
    this.byStore = groupBy(sources, ({ store }) => store);
  }

  of(found: FoundSource): Family {
    const siblings = this.byStore.get(found.store) ?? [];
    // A database can hold a part of any session.
    if (siblings.some(({ source }) => source.kind === 'database')) {
      return { members: siblings, creditors: [] };
    }
    const linked = ensure(this.linked, found.store, () => this.link(siblings));
    const members = new Set([found]);
    const links = new Set(this.openingOf(found).links);
    for (const link of links) {
      for (const relative of linked.get(link) ?? []) {
        members.add(relative);
        for (const further of this.openingOf(relative).links) links.add(further);
      }
    }

    const resumed = [...members].flatMap((member) => this.openingOf(member).resumesAt ?? []);
    const needles = resumed.map(needlesFor);
    const creditors = siblings.filter(
      (sibling) => !members.has(sibling) && needles.some((one) => mayHold(sibling.source, one)),
    );
    return { members: [...members], creditors };
  }

  openingOf(found: FoundSource): Opening {
    return ensure(this.openings, found, () => openingOf(found));
  }

  private link(sources: readonly FoundSource[]): Map<string, FoundSource[]> {
    const linked = new Map<string, FoundSource[]>();
    for (const found of sources) {
      for (const link of this.openingOf(found).links) ensure(linked, link, () => []).push(found);
    }
    return linked;
  }
}
