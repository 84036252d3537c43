import {
  type FileHistory,
  type FileHistoryQuery,
  type FindingsPage,
  type FindingsTotals,
  type FoundSession,
  listed,
  type SearchQuery,
  type SearchResult,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { DIALECTS } from '@burnwhy/normalize/dialects';
import {
  emptyQuery,
  openingLine,
  parseQuery,
  type Query,
  QueryError,
  withIsoTime,
} from '@burnwhy/sessions';
import { BadRequestException, Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import type { Person } from '../people/person';
import { Finder, type Found, onPage } from './finder';
import { SearchRepository } from './search.repository';
import type { Scope } from './text-test';

interface Findings<Item> extends Omit<FindingsTotals, 'partial'> {
  sessions: (FoundSession & { items: Item[] })[];
}

function understood(text: string): Query {
  try {
    return parseQuery(text);
  } catch (error) {
    throw error instanceof QueryError ? new BadRequestException(error.message) : error;
  }
}

/** An agent that this server has not heard of may still have sessions, from a newer shipper. */
function refuseUnknownAgent({ filters: { agent } }: Query, { sessionIds }: Scope): void {
  const ids: string[] = DIALECTS.map(({ id }) => id);
  const unknown = agent.find((id) => !ids.includes(id));
  if (unknown === undefined || sessionIds.length > 0) return;
  throw new BadRequestException(
    t('agent:{unknown} is not known. agent: takes {ids}.', { unknown, ids: listed(ids) }),
  );
}

async function findingsOf<Item>(
  repository: SearchRepository,
  { ids, itemsOf }: Found<Item>,
  page: FindingsPage,
): Promise<Findings<Item>> {
  const sessions = await repository.sessions(onPage(ids, page));
  return {
    count: ids.length,
    total: await repository.total(ids),
    sessions: sessions.map(({ rowId, firstPrompt, ...session }) => {
      const items = itemsOf(rowId);
      return {
        ...session,
        opening: openingLine(firstPrompt),
        items: items.slice(0, page.perSession),
        more: items.length > page.perSession,
      };
    }),
  };
}

@Injectable()
export class SearchService {
  constructor(private readonly database: Database) {}

  search(viewer: Person, { q, ...page }: SearchQuery): Promise<SearchResult> {
    const query = q === '' ? emptyQuery() : understood(q);
    return this.database.snapshot(async (snapshot) => {
      const repository = new SearchRepository(snapshot, viewer);
      const scope = await repository.scope(query, page);
      refuseUnknownAgent(query, scope);
      const found =
        q === ''
          ? { ids: scope.sessionIds, itemsOf: () => [] }
          : await new Finder(repository, scope, page).hits(query);
      const { sessions, ...totals } = await findingsOf(repository, found, page);
      const needsText = query.terms.length > 0;
      return {
        ...totals,
        partial: scope.partial,
        withoutText: needsText ? await repository.countWithoutText(scope.sessionIds) : 0,
        sessions: sessions.map(({ items, ...rest }) => ({ ...rest, hits: items.map(withIsoTime) })),
      };
    });
  }

  fileHistory(viewer: Person, { path, ...page }: FileHistoryQuery): Promise<FileHistory> {
    const query = emptyQuery();
    query.filters.path.push(path);
    return this.database.snapshot(async (snapshot) => {
      const repository = new SearchRepository(snapshot, viewer);
      const scope = await repository.scope(query, page);
      const found = await new Finder(repository, scope, page).touches(query, path);
      const { sessions, ...totals } = await findingsOf(repository, found, page);
      return {
        ...totals,
        partial: scope.partial,
        sessions: sessions.map(({ items, ...rest }) => ({
          ...rest,
          touches: items.map(withIsoTime),
        })),
      };
    });
  }
}
