import { type FindingsPage, groupBy } from '@burnwhy/contract';
import { asksForMessages, type FileTouch, flagHit, type Hit, type Query } from '@burnwhy/sessions';
import { described } from '../reports/flags/flag-queries';
import { hitsOf, refsOf, touchesIn } from './found-messages';
import { searchedText } from './indexed-text';
import type { SearchRepository } from './search.repository';
import { asksForFlags } from './session-conditions';
import type { Scope } from './text-test';

export interface Found<Item> {
  /** Every session that fits, in the scope's order. */
  ids: number[];
  /** For a session on the page. It has at least one item more than was asked for, if it can. */
  itemsOf: (rowId: number) => Item[];
}

export function onPage(ids: readonly number[], { offset, limit }: FindingsPage): number[] {
  return ids.slice(offset, offset + limit);
}

/** Finds which sessions of a scope fit, and the places in those on one page. */
export class Finder {
  constructor(
    private readonly repository: SearchRepository,
    private readonly scope: Scope,
    private readonly page: FindingsPage,
  ) {}

  async hits(query: Query): Promise<Found<Hit>> {
    if (asksForFlags(query)) return this.flags(query);
    if (asksForMessages(query)) return this.messages(query, this.page.perSession + 1);

    const found = await this.messages(query, 1);
    if (query.after || query.before || query.filters.model.length > 0) return found;
    // An expired session has no first message left, but is still found by its tag or repository.
    const { sessionIds } = this.scope;
    const kept = new Set([...found.ids, ...(await this.repository.expired(sessionIds))]);
    if (kept.size === found.ids.length) return found;
    const ids = sessionIds.filter((id) => kept.has(id));
    const shown = { ...this.scope, sessionIds: onPage(ids, this.page) };
    const ofPage = new Finder(this.repository, shown, { ...this.page, offset: 0 });
    return { ...(await ofPage.messages(query, 1)), ids };
  }

  async touches(query: Query, fragment: string): Promise<Found<FileTouch>> {
    const page = { ...this.page, perSession: null };
    const found = await this.repository.matches({ ...query, ownOnly: true }, this.scope, page);
    const ids = found.map(({ rowId }) => rowId);
    const matches = new Map(found.map((session) => [session.rowId, session.matches]));
    const layouts = await this.repository.layouts(onPage(ids, this.page));
    return { ids, itemsOf: (id) => touchesIn(matches.get(id) ?? [], layouts.get(id), fragment) };
  }

  private async flags(query: Query): Promise<Found<Hit>> {
    const ids = this.scope.sessionIds;
    const rows = await this.repository.flags(query, onPage(ids, this.page));
    const flags = groupBy(rows, ({ rowId }) => rowId);
    return { ids, itemsOf: (id) => flags.get(id)?.map((flag) => flagHit(described(flag))) ?? [] };
  }

  private async messages(query: Query, perSession: number): Promise<Found<Hit>> {
    const found = await this.repository.matches(query, this.scope, { ...this.page, perSession });
    const ids = found.map(({ rowId }) => rowId);
    const matches = new Map(found.map((session) => [session.rowId, session.matches]));
    const layouts = await this.repository.layouts(onPage(ids, this.page));
    const rows = await this.repository.texts(
      found.flatMap(({ rowId, matches }) => refsOf(matches ?? []).map((ref) => ({ rowId, ref }))),
    );
    const texts = new Map(rows.map((row) => [`${row.rowId} ${row.ref}`, searchedText(row)]));
    return {
      ids,
      itemsOf: (id) =>
        hitsOf(matches.get(id) ?? [], layouts.get(id), {
          firstTerm: query.terms[0],
          textOf: (ref) => texts.get(`${id} ${ref}`),
        }),
    };
  }
}
