import {
  healthReportSchema,
  recordIdentity,
  serverStatusSchema,
  sumOf,
  usageReportSchema,
} from '@burnwhy/contract';
import fc from 'fast-check';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { useServer } from '../../apps/api/test/support/server';
import { findStores, sourcesOf } from '../../apps/collector-agent/src/machine/stores';
import { Terms } from '../../apps/collector-agent/src/sharing/terms';
import { ShippingHeld } from '../../apps/collector-agent/src/shipping/retry';
import { unsentStretches } from '../../apps/collector-agent/src/shipping/unsent';
import { type Progress, progressSchema } from '../../apps/collector-agent/src/sources/progress';
import { ClaudeLog } from '../../fixtures/testing/claude-log';
import { FileModel, fileOperation } from './testing/file-model';
import { NearLaptop } from './testing/near-laptop';
import { cleanRun, outcomeOf, totalsOf, transcript } from './testing/outcome';
import { Relay } from './testing/relay';

const server = useServer();
let relay: Relay;
beforeAll(async () => {
  relay = await Relay.to(server.url);
});
afterAll(() => relay.stop());

test('a transcript that is read after every byte gives the records of one that is read whole', async () => {
  const log = new ClaudeLog('bytes').prompt('梨 🍐').response('a', [1, 2]).response('b', [3, 4]);
  const bytes = Buffer.from(`\uFEFF${log.text.trimEnd().replaceAll('\n', '\r\n')}`);
  const laptop = new NearLaptop(server.url, await server.teammate(), log);
  const folders = laptop.enter();
  const terms = Terms.load(folders);
  const whole = sourcesOf(findStores())[0]!;

  function readAfterEach(contents: Buffer[]) {
    const records = new Map<string, unknown>();
    let progress: Progress | undefined;
    for (const text of contents) {
      laptop.write({ path: log.path, text });
      const found = { ...whole, source: { ...whole.source, size: text.length } };
      const checkpoint = progress ? { progress, rejected: 0 } : null;
      for (const stretch of unsentStretches(folders, [{ found, checkpoint }], terms)) {
        const sessions = stretch.chunks.flatMap((chunk) => chunk.sessions);
        for (const record of sessions.flatMap((session) => session.records)) {
          records.set(recordIdentity(record), record);
        }
        progress = progressSchema.parse(JSON.parse(JSON.stringify(stretch.progress)));
      }
    }
    return { records, malformed: progress?.tally.malformed };
  }

  const clean = readAfterEach([Buffer.from(log.text)]);
  expect(clean.records.size).toBe(5);
  expect(readAfterEach(Array.from(bytes, (_, index) => bytes.subarray(0, index + 1)))).toEqual(
    clean,
  );
});

test('whatever is done to the files, each response that the shipper could see counts once', async () => {
  const step = fc.record({
    operations: fc.array(fileOperation, { minLength: 1, maxLength: 4 }),
    then: fc.oneof(
      { weight: 4, arbitrary: fc.constant('poll') },
      fc.constantFrom('restart', 'lose the state', 'lose the batch', 'lose the reply'),
    ),
  });

  const holds = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), async (steps) => {
    const laptop = new NearLaptop(relay.url, await server.teammate());
    const model = new FileModel(laptop.home);
    const seen = new Set<number>();
    let poll = laptop.watch();

    for (const { operations, then } of [...steps, { operations: [], then: 'poll' } as const]) {
      for (const operation of operations) model.apply(operation);
      if (then === 'lose the state') {
        rmSync(join(laptop.burnwhyHome, 'state'), { recursive: true, force: true });
      }
      if (then === 'restart') poll = laptop.watch();
      if (then === 'lose the batch' || then === 'lose the reply') {
        relay.inflict(then);
        await laptop.sync().catch((error: unknown) => {
          if (!(error instanceof ShippingHeld)) throw error;
        });
        relay.inflict();
      } else await poll();
      if (then !== 'lose the batch') for (const output of model.visible()) seen.add(output);
    }

    expect(laptop.news).toEqual([]);
    expect(await totalsOf(server, laptop.owner)).toEqual({
      requests: seen.size,
      output: sumOf([...seen], (output) => output),
    });
  });
  await fc.assert(holds, { seed: 8, numRuns: 12 });
});

test('broken lines between good ones change no other record', async () => {
  const [before, after] = [transcript('before', 3), transcript('after', 3)];
  const broken = '{"type":"assistant","message":{"id\n\0\0\0\n\xff\xfe\n[]\n';
  const [first, ...rest] = after.text.split(/(?<=\n)/);
  const text = Buffer.concat([
    Buffer.from(first!),
    Buffer.from(broken, 'latin1'),
    Buffer.from(rest.join('')),
  ]);
  const laptop = new NearLaptop(server.url, await server.teammate(), before, {
    path: after.path,
    text,
  });

  await laptop.sync();

  const clean = await cleanRun(server, before, after);
  const outcome = await outcomeOf(server, laptop.owner);
  expect(outcome.usage_facts).toEqual(clean.usage_facts);
  expect(outcome.cause_facts).toEqual(clean.cause_facts);
  expect(outcome.records).toHaveLength(clean.records.length);
});

test.each([
  ['NUL', 'a\0b'],
  ['half a surrogate pair', 'a\ud83d'],
  ['100,000 characters', 'xyzw'.repeat(25_000)],
])('%s in every name, id and text costs no request', async (_, odd) => {
  const log = new ClaudeLog('odd').response('first', [1, 1]).prompt(odd, { uuid: odd, cwd: odd });
  const content = [{ type: 'tool_use', id: odd, name: odd, input: { file_path: odd, [odd]: odd } }];
  const line = { gitBranch: odd, version: odd, requestId: odd };
  log.response(`=${odd}`, [1, 10], { model: odd, content, line }).line({ type: odd });
  log.response('last', [1, 100]);
  const named = new ClaudeLog('named').response('named', [1, 1000], { line: { sessionId: odd } });
  const laptop = new NearLaptop(server.url, await server.teammate(), log, named);
  laptop.write({ path: 'burnwhy/sharing.json', text: '{"format":1,"level":"text"}' });

  const shipped = await laptop.sync();

  expect(shipped.texts).toBeGreaterThan(0);
  expect(shipped.rejected).toBe(0);
  expect(await totalsOf(server, laptop.owner)).toEqual({ requests: 4, output: 1111 });
});

test('a wrong clock costs no request, and stays out of the days until today', async () => {
  const stamps = ['2099-12-31T23:00:00Z', '9999-01-01T00:00:00Z', '1970-01-01T00:00:00Z', 'soon'];
  const logs = stamps.map((timestamp, index) =>
    new ClaudeLog(`clock${index}`).response(`clock${index}`, [1, 10 ** index], {
      line: { timestamp },
    }),
  );
  const laptop = new NearLaptop(server.url, await server.teammate(), ...logs);

  expect(await laptop.sync()).toMatchObject({ rejected: 0 });

  expect(await totalsOf(server, laptop.owner)).toEqual({ requests: 4, output: 1111 });
  const { today } = await laptop.owner.get('status', serverStatusSchema);
  const untilToday = await laptop.owner.get(`usage?to=${today}`, usageReportSchema);
  expect(untilToday.agents['claude-code']?.total.output).toBe(1110);
  expect((await laptop.owner.get('health', healthReportSchema)).period.to).toBe(today);
});
