import {
  mergeRecords,
  mergeSessions,
  recordIdentity,
  type SessionRecords,
  type SharedRecord,
  type SharedSession,
  sharedRecordSchema,
  sharedSessionSchema,
  sourceTallySchema,
} from '@burnwhy/contract';
import fc from 'fast-check';
import { sharerStateSchema, SourceSharer } from './index';
import {
  awkwardRecords,
  dependentRecords,
  joined,
  recordsWith,
  SHELL_SYNTAX,
} from './testing/arbitraries';
import { OPTIONS, overTheWire, ROOT, share, sharedCommand } from './testing/records';

const RUNS = { seed: 20_260_302, numRuns: 200 };
const sources = fc.array(awkwardRecords, { maxLength: 25, size: 'max' });

it('gives only what the wire format accepts, whatever comes in', () => {
  fc.assert(
    fc.property(sources, fc.double(), fc.double(), (records, storedAt, fallbackTime) => {
      const { sessions, tally, state } = share(records, { storedAt, fallbackTime });
      // Parsing drops unknown fields, so equality also shows that there are none.
      for (const { session, records: shared } of sessions) {
        expect(sharedSessionSchema.parse(session)).toEqual(session);
        expect(sharedRecordSchema.array().parse(shared)).toEqual(shared);
      }
      expect(sourceTallySchema.parse(tally)).toEqual(tally);
      expect(sharerStateSchema.parse(state)).toEqual(state);
    }),
    RUNS,
  );
});

describe('a planted marker', () => {
  const MARKER = 'xyzzy';
  const LEAK = /xyzzy|larch|\/home|\bdev\b/i;
  const oneOf = (...texts: string[]) => fc.constantFrom(...texts);
  const privatePaths = [
    `/home/dev/${MARKER}/a.txt`,
    `~/${MARKER}`,
    `C:\\Users\\${MARKER}\\a.txt`,
    `\\\\larch\\${MARKER}\\a`,
    `\\Users\\${MARKER}`,
    `file:///home/${MARKER}`,
    `${ROOT}/../${MARKER}`,
  ];
  const notNames = oneOf(`ask ${MARKER} about the plan today, or "not"`, ...privatePaths);
  const content = oneOf(MARKER, `see src/${MARKER}.ts`, `FAIL ${MARKER}`, ...privatePaths);
  const commands = oneOf(
    `${MARKER} ${MARKER}`,
    `./${MARKER}.sh`,
    `git ${MARKER}`,
    `npm run ${MARKER}`,
    `npx ${MARKER}`,
    `python -m ${MARKER}`,
    `make ${MARKER}`,
    `KEY=${MARKER} curl -H "Token: ${MARKER}"`,
    `git commit -m "$(cat <<'EOF'\ncat ${MARKER}\nEOF\n)"`,
    `echo "; cat ${MARKER}"`,
    `sed -n '/${MARKER}/p' a.txt`,
    `sed -n -e p -e /${MARKER}/p a.txt`,
    `sed --expression=p -l ${MARKER} a.txt`,
    `grep ${MARKER} a.txt`,
    `cat <<< ${MARKER}`,
    `echo ${MARKER} > a.txt`,
    `cat a.txt # ${MARKER}`,
    `nl -s ${MARKER} a.txt`,
    `ssh larch cat ${MARKER}`,
    `cd "$DIR" && cat ${MARKER}`,
    ...privatePaths.map((path) => `cat ${path}`),
  );
  const texts: Record<string, fc.Arbitrary<string>> = {
    text: content,
    raw: content,
    input: content,
    commands,
    uuid: content,
    parentUuid: content,
    toolUseId: content,
    requestId: content,
    requestIds: content,
    forkedFrom: content,
    cwd: oneOf(ROOT, ROOT, ROOT, `/home/dev/${MARKER}`),
    directory: oneOf(ROOT, ...privatePaths),
    path: oneOf('notes/dev/larch.md', ...privatePaths),
    gitBranch: fc.oneof(oneOf('dev/fix', 'from-larch.example.com'), notNames),
    gitRemote: oneOf(
      `https://dev:${MARKER}@github.com/acme/shop?${MARKER}`,
      `larch:${MARKER}/shop`,
      `box:/home/${MARKER}/shop`,
      ...privatePaths,
    ),
    model: oneOf(`/home/${MARKER}/small.gguf`, '/home/dev', 'http://larch', `tell "${MARKER}"`),
  };

  it('is found in nothing that is sent or saved', () => {
    const records = recordsWith((field) => texts[field] ?? notNames);
    fc.assert(
      fc.property(fc.array(records, { minLength: 20, maxLength: 30 }), (source) => {
        expect(JSON.stringify(source)).toMatch(LEAK);
        expect(JSON.stringify(share(source), withoutDigests)).not.toMatch(LEAK);
      }),
      RUNS,
    );
  });

  it('never leaves a command line that has no file to read, however it is quoted', () => {
    const parts = [...SHELL_SYNTAX, MARKER, MARKER, 'git ', 'npm run ', 'sudo ', 'grep ', 'echo '];
    fc.assert(
      fc.property(joined(parts, 30), (line) => {
        expect(JSON.stringify(sharedCommand(line), withoutDigests)).not.toMatch(LEAK);
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });

  /** A digest can spell `-dev-` by chance. It is dropped only if it has no trace of the marker. */
  function withoutDigests(field: string, value: unknown) {
    const isDigest = /^(?:key|call|request|follows|fingerprint)$/.test(field);
    return isDigest && /^(?:[\w-]{11}){1,2}$/.test(String(value)) && !String(value).includes(MARKER)
      ? ''
      : value;
  }
});

it('gives the same in any number of steps, saved as JSON between, as at once', () => {
  const anyRecord = fc.oneof(awkwardRecords, dependentRecords);
  const steps = fc.array(fc.array(anyRecord, { maxLength: 4 }), { maxLength: 12 });
  fc.assert(
    fc.property(steps, (stretches) => {
      let state = new SourceSharer(OPTIONS).state;
      const taken = stretches.map((records) => {
        const sharer = new SourceSharer(OPTIONS, sharerStateSchema.parse(overTheWire(state)));
        for (const record of records) sharer.add([record]);
        state = sharer.state;
        return overTheWire(sharer.take());
      });
      const atOnce = share(stretches.flat());
      expect(stored(taken.flatMap(({ sessions }) => sessions))).toEqual(stored(atOnce.sessions));
      expect([...new Set(taken.flatMap(({ retractions }) => retractions))]).toEqual(
        atOnce.retractions,
      );
      expect(state).toEqual(atOnce.state);
    }),
    RUNS,
  );
});

it('keeps every session, request, retraction and count when asked for usage only', () => {
  fc.assert(
    fc.property(sources, (records) => {
      const { sessions, retractions, tally } = share(records);
      const requestsOnly = sessions.map(({ session, records: shared }) => ({
        session,
        records: shared.filter(({ kind }) => kind === 'request'),
      }));
      const { state, ...usage } = share(records, { usageOnly: true });
      expect(usage).toEqual({ sessions: requestsOnly, retractions, tally });
    }),
    RUNS,
  );
});

/** What a server holds after receiving these in order. */
function stored(parts: SessionRecords[]) {
  const sessions = new Map<string, SharedSession>();
  const records = new Map<string, SharedRecord>();
  for (const { session, records: arrived } of parts) {
    sessions.set(session.key, mergeSessions(sessions.get(session.key) ?? session, session));
    for (const record of arrived) {
      const identity = `${session.key} ${recordIdentity(record)}`;
      records.set(identity, mergeRecords(records.get(identity) ?? record, record));
    }
  }
  return { sessions, records };
}
