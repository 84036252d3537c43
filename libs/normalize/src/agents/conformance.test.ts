import fc from 'fast-check';
import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { buildFixtureHome } from '../../../../fixtures/testing/databases';
import { DIALECTS } from '../dialects';
import { contentChunks } from '../reading/bytes';
import { conversationsOf, entriesOf } from '../reading/conversations';
import type { Cursor } from '../reading/cursor';
import type { Source } from '../reading/source';
import { SourceReader } from '../reading/source-reader';
import { storeAt } from '../reading/store-at';
import { normalizedRecordSchema, type NormalizedRecord } from '../schemas/record';
import { damage, mutated } from '../testing/damage';
import { growthOf } from '../testing/growth';
import {
  FIXTURES,
  homeWith,
  IS_UPDATING,
  ofKind,
  readOn,
  readWhole,
  settled,
  sourcesIn,
} from '../testing/read';
import { AGENTS, formatOf } from './registry';

const HOME = buildFixtureHome(homeWith());
const UNTOUCHED = stateOf(HOME);
const SOURCES = sourcesIn(HOME);
const SCRATCH = buildFixtureHome(homeWith());
const SCRATCH_SOURCES = sourcesIn(SCRATCH);

const siblingsOf = (id: string, sources = SOURCES) => sources.filter(({ agent }) => agent === id);
const valid = (records: NormalizedRecord[]) => records.map((r) => normalizedRecordSchema.parse(r));

function stateOf(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => {
    const stats = statSync(join(folder, name));
    const content = stats.isFile() ? hash('sha256', readFileSync(join(folder, name))) : null;
    return { name, content, modifiedAt: stats.mtimeMs };
  });
}

/** A database's name goes on to say which machine's it is. */
const labelOf = ({ kind, name }: Source) => (kind === 'database' ? name.split(' ')[0]! : name);

function goldenOf(records: NormalizedRecord[]) {
  const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && !value.length);
  const omit = (key: string, value: unknown) =>
    key === 'raw' || isEmpty(value) ? undefined : value;
  return `${JSON.stringify(records, omit, 2)}\n`;
}

/** Each run of entries that the adapter is given, with the state that it starts from. */
function transcriptsOf(source: Source) {
  const format = formatOf(source);
  const siblings = siblingsOf(source.agent);
  if (format.kind !== 'log') {
    return Array.from(conversationsOf(format, source, siblings), (conversation) => {
      const { state, items } = conversation.read();
      return { state, entries: entriesOf(items) };
    });
  }
  const text = Buffer.concat([...contentChunks(source.path, 0)]).toString();
  const items = text
    .trimEnd()
    .split('\n')
    .map((raw) => ({ raw, value: JSON.parse(raw) as unknown }));
  return [{ state: format.initialState(source, siblings), entries: entriesOf(items) }];
}

test('every dialect has an adapter, and every format has fixtures', () => {
  expect(AGENTS.map(({ dialect }) => dialect)).toEqual(DIALECTS);
  expect(new Set(SOURCES.map(({ agent, format }) => `${agent} ${format}`))).toEqual(
    new Set(AGENTS.flatMap(({ dialect, formats }) => formats.map((f) => `${dialect.id} ${f.id}`))),
  );
});

test.each(DIALECTS)('$id claims the capabilities that its fixtures show', (dialect) => {
  const siblings = siblingsOf(dialect.id);
  const records = siblings.flatMap((source) => readWhole(source, siblings));
  const usages = ofKind('request', records).map(({ usage }) => usage);
  const scopes = usages.flatMap(({ scope, estimated }) => (estimated ? [] : [scope]));
  const results = ofKind('tool-result', records);
  expect({ ...dialect.capabilities, turnEnds: dialect.turnEnd.kind !== 'unavailable' }).toEqual({
    usage: (['request', 'turn', 'session'] as const).find((s) => scopes.includes(s)) ?? 'none',
    cacheWrites: usages.some(({ cacheWrite }) => cacheWrite !== null),
    toolResults: results.length > 0,
    exitCodes: results.some(({ result }) => result.exitCode !== null),
    subagents: records.some(({ threadId }) => threadId !== null),
    compactions: ofKind('compaction', records).length > 0,
    gitBranch: records.some(({ gitBranch }) => gitBranch !== null),
    clientVersion: records.some(({ clientVersion }) => clientVersion !== null),
    turnEnds: ofKind('turn-end', records).length > 0,
  });
});

test.each(['claude-code', 'codex', 'gemini', 'opencode', 'kilo', 'cline'])(
  '%s has unknown entries once its output count is renamed',
  (agent) => {
    function unknownWith(change: (json: string) => string) {
      const records = siblingsOf(agent).flatMap((source) =>
        transcriptsOf(source).flatMap(({ state, entries }) =>
          entries.flatMap((entry) => {
            const value: unknown = JSON.parse(change(JSON.stringify(entry.value ?? null)));
            const step = formatOf(source).adapter.step(state, { ...entry, value });
            state = step.state;
            return step.records;
          }),
        ),
      );
      return ofKind('unknown', records).length;
    }
    const renamed = (json: string) => json.replace(/"output(_tokens|Tokens)?":(?=\d)/g, '"out":');
    expect(unknownWith(renamed)).toBeGreaterThan(unknownWith((json) => json));
  },
);

describe.each(SOURCES.map((source) => [source.agent, labelOf(source), source] as const))(
  '%s %s',
  (agent, label, source) => {
    const { adapter } = formatOf(source);
    const siblings = siblingsOf(agent);
    const whole = readWhole(source, siblings);
    const transcripts = transcriptsOf(source);
    const place = relative(HOME, source.path);

    /** The same source in a home of its own, where a test may rewrite it. */
    function scratch() {
      const path = join(SCRATCH, place);
      const others = siblingsOf(agent, SCRATCH_SOURCES);
      return { copy: others.find((other) => other.path === path)!, others };
    }

    test('gives its golden records', () => {
      const name = label.replace(/\.jsonl?$/, '').replaceAll('/', '.');
      const suffix = source.kind === 'document' ? '.document' : '';
      const golden = join(FIXTURES, 'goldens', agent, `${name}${suffix}.json`);
      if (IS_UPDATING) {
        mkdirSync(dirname(golden), { recursive: true });
        writeFileSync(golden, goldenOf(whole));
      }
      expect(goldenOf(whole)).toBe(readFileSync(golden, 'utf8'));
    });

    test('is known as its agent’s when it is named outright', () => {
      // Some agents share a kind of database or document, and the file alone cannot tell whose it is.
      const expected = source.kind === 'log' ? { agent } : { format: source.format };
      expect(storeAt(source.path).sources[0]).toMatchObject(expected);
    });

    test('keeps every entry verbatim, in valid records', () => {
      const raws = transcripts.flatMap(({ entries }) => entries.map(({ raw }) => raw));
      expect([...new Set(whole.map(({ raw }) => raw))]).toEqual([...new Set(raws)]);
      expect(valid(whole)).toEqual(whole);
    });

    test('gives an id to one kind of record only, and never twice in an entry', () => {
      const distinct = (keys: unknown[][]) => new Set(keys.map((key) => key.join())).size;
      const ids = whole.map(({ sessionId, threadId, uuid }) => [sessionId, threadId, uuid]);
      expect(distinct(whole.map(({ kind }, index) => [ids[index], kind]))).toBe(distinct(ids));
      for (const records of new SourceReader(source, siblings, null).entries()) {
        expect(distinct(records.map(({ threadId, uuid }) => [threadId, uuid]))).toBe(
          records.length,
        );
      }
    });

    test('adds nothing when it is read again, and keeps no text in its cursor', () => {
      const { cursor } = readOn(source, siblings, null);
      expect(readOn(source, siblings, cursor)).toEqual({ records: [], cursor, fault: null });
      expect(textsIn(cursor)).toEqual([]);
    });

    test('reads the same when it is interrupted after every entry', () => {
      const records: NormalizedRecord[] = [];
      for (let cursor: Cursor | null = null; ;) {
        const reader: SourceReader = new SourceReader(source, siblings, cursor);
        const [entry] = reader.entries();
        if (!entry) break;
        records.push(...entry);
        cursor = reader.cursor;
      }
      expect(records).toEqual(whole);
    });

    test('reads the same however the writes were cut', () => {
      const { copy, others } = scratch();
      const growth = growthOf(copy, join(FIXTURES, 'home', `${place}.sql`));
      growth.write(growth.last);
      const atOnce = readWhole(growth.source, others);
      // Only a log never takes back what it has said.
      const outcome = source.kind === 'log' ? (all: NormalizedRecord[]) => all : settled;

      const property = fc.property(fc.array(fc.nat(growth.last), { maxLength: 8 }), (stages) => {
        const records: NormalizedRecord[] = [];
        let cursor: Cursor | null = null;
        for (const stage of [...stages.sort((a, b) => a - b), growth.last]) {
          growth.write(stage);
          const step = readOn(growth.source, others, cursor);
          records.push(...step.records);
          cursor = step.cursor;
        }
        expect(outcome(records)).toEqual(outcome(atOnce));
      });
      fc.assert(property, { seed: 1, numRuns: source.kind === 'database' ? 5 : 8 });
    });

    test('gives only valid records from a file that is cut short or overwritten in places', () => {
      const { copy, others } = scratch();
      const content = readFileSync(copy.path);
      const position = fc.nat(content.length - 1);
      const scribbles = fc.array(fc.tuple(position, fc.nat(255)), { maxLength: 20 });
      const property = fc.property(fc.option(position, { freq: 2 }), scribbles, (end, changes) => {
        const bytes = Buffer.from(content);
        for (const [at, byte] of changes) bytes[at] = byte;
        writeFileSync(copy.path, bytes.subarray(0, end ?? undefined));
        const { records, fault } = readOn(copy, others, null);
        expect(valid(records)).toEqual(records);
        // A file may be unreadable, but that is never a slip of the code that reads it.
        expect(String(fault)).not.toMatch(/^(Type|Range|Reference|Syntax)Error/);
      });
      fc.assert(property, { seed: 3, numRuns: 5 });
      writeFileSync(copy.path, content);
    });

    test('changes no state that it is given, and keeps no text in it', () => {
      for (const transcript of transcripts) {
        let { state } = transcript;
        for (const entry of transcript.entries) {
          const given = state;
          const before = JSON.stringify(given);
          state = adapter.step(given, entry).state;
          expect(JSON.stringify(given)).toBe(before);
          expect(textsIn(state)).toEqual([]);
        }
      }
    });

    test('neither throws nor drops an entry, whatever its fields hold', () => {
      const length = Math.max(...transcripts.map(({ entries }) => entries.length));
      const damages = fc.array(damage, { minLength: length, maxLength: length });
      const property = fc.property(damages, (chosen) => {
        for (const transcript of transcripts) {
          let { state } = transcript;
          for (const entry of transcript.entries) {
            const value = mutated(entry.value, ...chosen[entry.index]!);
            const step = adapter.step(state, { ...entry, raw: JSON.stringify(value), value });
            state = adapter.stateSchema.parse(step.state);
            expect(valid(step.records).length).toBeGreaterThan(0);
          }
        }
      });
      fc.assert(property, { seed: 2, numRuns: 25 });
    });

    function textsIn(kept: unknown) {
      const json = JSON.stringify(kept);
      return whole.filter(({ text }) => text && text.length > 8 && json.includes(text));
    }
  },
);

test('all that reading has left the agents’ folders as they were', () => {
  expect(stateOf(HOME)).toEqual(UNTOUCHED);
});
