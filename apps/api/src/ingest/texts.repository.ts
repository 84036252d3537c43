import type { SharedText } from '@burnwhy/contract';
import type { Queries } from '../database/database';
import { type Columns, sql, unnest } from '../database/sql';
import { INDEX_COLUMNS, indexOf, type TextIndex } from '../search/indexed-text';
import type { Origin } from './records.repository';

export interface PlacedText extends Origin {
  value: SharedText;
}

const COLUMNS: Columns<PlacedText & TextIndex> = {
  session_id: ['int', ({ sessionId }) => sessionId],
  source_id: ['int', ({ sourceId }) => sourceId],
  adapter_version: ['smallint', ({ adapterVersion }) => adapterVersion],
  record: ['text', ({ value }) => value.record],
  thread: ['text', ({ value }) => value.thread ?? ''],
  field: ['text', ({ value }) => value.field],
  at: ['bigint', ({ value }) => value.at],
  text: ['text', ({ value }) => value.text],
  cut: ['boolean', ({ value }) => value.cut ?? false],
  ...INDEX_COLUMNS,
};

function identify({ sessionId, value: { record, field, thread = '' } }: PlacedText): string {
  return `${sessionId} ${record} ${field} ${thread}`;
}

/** Texts, inside the transaction that holds their person's lock. */
export class TextsRepository {
  constructor(
    private readonly transaction: Queries,
    private readonly personId: string,
  ) {}

  /** The highest adapter version wins, then the last to arrive. A mere repeat writes nothing. */
  async save(texts: readonly PlacedText[]): Promise<void> {
    if (texts.length === 0) return;
    const ranked = texts.toSorted((left, right) => left.adapterVersion - right.adapterVersion);
    const winners = new Map(ranked.map((text) => [identify(text), text]));
    const rows = [...winners.values()].map((text) => ({
      ...text,
      ...indexOf(text.value, this.personId),
    }));
    await this.transaction.run(sql`
      INSERT INTO texts (session_id, record, thread, field, ref,
        source_id, adapter_version, at, text, cut, folded, grams)
      SELECT session_id, record, thread, field, ref,
        source_id, adapter_version, at, text, cut, folded, grams::smallint[]
      FROM ${unnest(rows, COLUMNS)}
      ON CONFLICT (session_id, record, thread, field) DO UPDATE
      SET (source_id, adapter_version, at, text, cut, folded, grams) = (excluded.source_id,
        excluded.adapter_version, excluded.at, excluded.text, excluded.cut, excluded.folded, excluded.grams)
      WHERE excluded.adapter_version >= texts.adapter_version
        AND (excluded.adapter_version, excluded.at, excluded.cut, excluded.text)
          <> (texts.adapter_version, texts.at, texts.cut, texts.text)`);
  }

  /**
   * Deletes a source's texts from lower versions, once its records are replaced. Where the re-send
   * brought a session no text, as below the `text` level, a text stays as long as its record does.
   */
  async deleteOlder(sourceId: number, adapterVersion: number): Promise<void> {
    await this.transaction.run(sql`
      DELETE FROM texts WHERE source_id = ${sourceId} AND adapter_version < ${adapterVersion} AND (
        session_id IN (
          SELECT session_id FROM texts
          WHERE source_id = ${sourceId} AND adapter_version = ${adapterVersion})
        OR NOT EXISTS (
          SELECT FROM records
          WHERE (session_id, key, thread) = (texts.session_id, texts.record, texts.thread)))`);
  }
}
