import fc from 'fast-check';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { SECTION_END, Sections } from './sections';

// As COPY writes them: a backslash in a value is doubled.
const row = fc
  .array(fc.constantFrom('a', '.', '\\\\', '\\N', '\t', '梨'))
  .map((parts) => `${parts.join('')}\n`);
const table = fc.array(row, { maxLength: 4 }).map((rows) => rows.join(''));

test('sections come back as they were, wherever the chunks are cut', async () => {
  const property = fc.asyncProperty(
    fc.array(table),
    fc.integer({ min: 1, max: 9 }),
    async (tables, size) => {
      const bytes = Buffer.concat(tables.flatMap((rows) => [Buffer.from(rows), SECTION_END]));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      const sections = new Sections(Readable.from(chunks)[Symbol.asyncIterator]());
      for (const rows of tables) expect(await text(sections.next())).toBe(rows);
      await sections.finish();
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60 });
});
