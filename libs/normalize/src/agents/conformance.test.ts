import fc from 'fast-check';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Entry } from '../adapter/adapter';
import { DIALECTS } from '../dialects';
import { contentChunks } from '../reading/bytes';
import type { Cursor } from '../reading/cursor';
import type { Source } from '../reading/source';
import { SourceReader } from '../reading/source-reader';
import { normalizedRecordSchema, type NormalizedRecord } from '../schemas/record';
import { FIXTURES, homeWith, readWhole, sourcesIn } from '../testing/read';
import { agentOf, AGENTS } from './registry';

const SOURCES = sourcesIn(join(FIXTURES, 'home'));
const IS_UPDATING = process.env.npm_lifecycle_event === 'golden:update';

const contentOf = ({ path }: Source) => Buffer.concat([...contentChunks(path, 0)]);
const linesOf = (source: Source) => contentOf(source).toString().trimEnd().split('\n');

function goldenOf(records: NormalizedRecord[]) {
  const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && !value.length);
  const omit = (key: string, value: unknown) =>
    key === 'raw' || isEmpty(value) ? undefined : value;
  return `${JSON.stringify(records, omit, 2)}\n`;
}

/** Replaces one value somewhere inside a parsed line. */
function mutated(value: unknown, route: number[], replacement: unknown): unknown {
  const [choice, ...rest] = route;
  if (choice === undefined || typeof value !== 'object' || value === null) return replacement;
  const keys = Object.keys(value);
  const key = keys[choice % keys.length];
  if (key === undefined) return replacement;
  const copy = structuredClone(value) as Record<string, unknown>;
  copy[key] = mutated(copy[key], rest, replacement);
  return copy;
}

test('every dialect has an adapter, and fixtures', () => {
  const ids = DIALECTS.map(({ id }) => id);
  expect(AGENTS.map(({ dialect }) => dialect.id)).toEqual(ids);
  expect([...new Set(SOURCES.map(({ agent }) => agent))]).toEqual(ids);
});

describe.each(SOURCES)('$agent $name', (source) => {
  const agent = agentOf(source.agent);
  const whole = readWhole(source, SOURCES);

  test('gives its golden records', () => {
    const name = basename(source.name, '.jsonl');
    const golden = join(FIXTURES, 'goldens', source.agent, `${name}.json`);
    if (IS_UPDATING) {
      mkdirSync(dirname(golden), { recursive: true });
      writeFileSync(golden, goldenOf(whole));
    }
    expect(goldenOf(whole)).toBe(readFileSync(golden, 'utf8'));
  });

  test('keeps every line verbatim, in valid records with ids of their own', () => {
    expect([...new Set(whole.map(({ raw }) => raw))]).toEqual(linesOf(source));
    expect(whole.map((record) => normalizedRecordSchema.parse(record))).toEqual(whole);
    expect(new Set(whole.map(({ uuid }) => uuid)).size).toBe(whole.length);
  });

  test('reads the same however the writes were cut', () => {
    const content = contentOf(source);
    const path = join(homeWith(), 'growing.jsonl');
    const growing = { ...source, path };
    writeFileSync(path, content);
    const atOnce = readWhole(growing, SOURCES);

    const property = fc.property(fc.array(fc.nat(content.length), { maxLength: 8 }), (cuts) => {
      const records: NormalizedRecord[] = [];
      let cursor: Cursor | null = null;
      for (const cut of [...cuts.sort((a, b) => a - b), content.length, content.length]) {
        writeFileSync(path, content.subarray(0, cut));
        const reader: SourceReader = new SourceReader(growing, SOURCES, cursor);
        records.push(...[...reader.entries()].flat());
        cursor = JSON.parse(JSON.stringify(reader.cursor)) as Cursor | null;
      }
      expect(records).toEqual(atOnce);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('changes no state that it is given, and keeps no text in it', () => {
    const texts = whole.flatMap(({ text }) => (text && text.length > 8 ? [text] : []));
    let state = agent.initialState(source, SOURCES);
    for (const [index, raw] of linesOf(source).entries()) {
      const given = state;
      const before = JSON.stringify(given);
      state = agent.adapter.step(given, { index, raw, value: JSON.parse(raw), fault: null }).state;
      expect(JSON.stringify(given)).toBe(before);
      expect(texts.filter((text) => JSON.stringify(state).includes(text))).toEqual([]);
    }
  });

  test('neither throws nor drops a line, whatever its fields hold', () => {
    const values = linesOf(source).map((raw) => JSON.parse(raw) as unknown);
    const oddity = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(1e308, -1, 0.5, ''));
    const damage = fc.tuple(fc.array(fc.nat(), { maxLength: 5, size: 'max' }), oddity);
    const damages = fc.array(damage, { minLength: values.length, maxLength: values.length });

    const property = fc.property(damages, (chosen) => {
      let state = agent.initialState(source, SOURCES);
      for (const [index, [route, replacement]] of chosen.entries()) {
        const value = mutated(values[index], route, replacement);
        const entry: Entry = { index, raw: JSON.stringify(value), value, fault: null };
        const step = agent.adapter.step(state, entry);
        state = agent.adapter.stateSchema.parse(step.state);
        expect(step.records.map((record) => normalizedRecordSchema.parse(record))).not.toEqual([]);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
