import {
  errorClassSchema,
  MAX_COUNT,
  recordIdentity,
  sharedRecordSchema,
  toolCategorySchema,
} from '@burnwhy/contract';
import fc from 'fast-check';
import { settleRequests } from '../billing/settle';
import { aSession, START } from './records';

export const RUNS = { seed: 20_261_116, numRuns: 300 };

const maybe = <Value>(value: fc.Arbitrary<Value>, freq = 2) =>
  fc.option(value, { nil: undefined, freq });
const rarely = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 7 }, { arbitrary: value, weight: 1 });
/** Drawn from a small pool, so that records refer to one another and collide. */
const id = (prefix: string, pool: number) => fc.nat(pool - 1).map((n) => `${prefix}-id-no-${n}`);

const count = fc.oneof(
  { arbitrary: fc.nat(300_000), weight: 20 },
  { arbitrary: fc.constant(0), weight: 5 },
  { arbitrary: fc.constant(MAX_COUNT), weight: 1 },
);
const bucket = fc.option(count, { freq: 8 });

/** Valid, and under no obligation to make sense. */
const anyUsage = fc.record({
  scope: rarely(fc.constantFrom('turn', 'session')).map((scope) => scope ?? 'request'),
  input: bucket,
  output: bucket,
  cacheRead: bucket,
  cacheWrite: bucket,
  cacheWrite1h: maybe(count),
  context: rarely(count),
  webSearches: rarely(fc.nat(5)),
  purpose: rarely(fc.constantFrom('advisor', 'compaction', 'declined', 'background', 'fee')),
  estimated: rarely(fc.constant(true)),
  speed: rarely(fc.constant('fast')),
  serviceTier: rarely(fc.constantFrom('priority', 'flex')),
});

const common = {
  key: id('record', 500),
  thread: rarely(fc.constantFrom('helper', 'reviewer')),
  at: fc.nat(40).map((step) => START + step * 200_000),
  seq: fc.nat(20),
};
const ofKind = (kind: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record({ ...common, kind: fc.constant(kind), ...fields });

const request = ofKind('request', {
  key: id('request', 40),
  model: maybe(fc.constantFrom('claude-sonnet-4-5', 'claude-opus-4-6', 'gpt-5.5', 'mystery'), 10),
  usage: anyUsage,
});
const call = ofKind('tool-call', {
  call: id('call', 25),
  request: maybe(id('request', 40)),
  tool: fc.constantFrom('Bash', 'Read'),
  category: fc.constantFrom(...toolCategorySchema.options),
  chars: count,
  fingerprint: id('input', 2),
});
const result = ofKind('tool-result', {
  call: id('call', 25),
  chars: bucket,
  images: rarely(fc.nat(3)),
  truncated: rarely(fc.constant(true)),
  fingerprint: maybe(id('output', 1), 10),
  error: maybe(fc.constantFrom(...errorClassSchema.options)),
});
const other = fc.oneof(
  ofKind('prompt', {
    origin: fc.constantFrom('human', 'agent', 'injected', 'instructions', 'summary'),
    chars: count,
  }),
  ofKind('reply', { chars: count }),
  ofKind('compaction', {}),
  ofKind('turn-end', { outcome: fc.constant('interrupted') }),
);
const anyRecord = fc
  .oneof(request, call, result, other)
  .map((one) => sharedRecordSchema.parse(one));

/** Any valid records, of whose requests a few are paid for elsewhere. */
export const anySession = fc
  .record({
    records: fc.uniqueArray(anyRecord, { selector: recordIdentity, maxLength: 120, size: 'max' }),
    unpaid: fc.array(id('request', 40), { maxLength: 2 }),
  })
  .map(({ records, unpaid }) => {
    const session = aSession();
    const claims = records
      .filter((record) => record.kind === 'request')
      .map((claimed) => ({ session, request: claimed }));
    const billed = settleRequests(claims, new Set(unpaid)).map((claim) => claim.request);
    return { session, records, billed };
  });
