import { type Saving, savingSchema, sumOf } from '@burnwhy/contract';
import fc from 'fast-check';
import { anySession, Conversation, type PlannedCall, RUNS, START } from '../testing';
import { charge, expectSame, LIST_PRICES, type Recorded, UTC } from '../testing/charged';
import {
  anyWorkload,
  aWorkload,
  compactionPoints,
  simulate,
  tasks,
  type Workload,
} from '../testing/workload';
import { rankSavings } from './rank-savings';
import type { AgentRemedies } from './remedies';
import { SAVING_MEASURES, type SavingFact } from './saving-fact';
import { savingFacts } from './saving-facts';
import { stepDownFrom } from './step-down';

const instructions = { file: 'RULES.md', advice: 'Move the rest.' };
const setting = (text: string) => ({ file: 'able.ini', text });
const AGENTS: AgentRemedies[] = [
  {
    id: 'able',
    name: 'Able',
    remedies: {
      longCache: setting('cache=1h'),
      compaction: setting('compact={tokens}'),
      model: setting('model={model}'),
      resultCaps: { shell: setting('shell={chars}') },
      instructions,
    },
  },
  { id: 'bare', name: 'Bare', remedies: { resultCaps: {}, instructions } },
];

const factsOf = (one: Recorded) => savingFacts(charge(one, LIST_PRICES), LIST_PRICES, UTC);
const spendOf = (team: Workload[]) => sumOf(team, (work) => simulate(work).usd);
const ranked = (facts: SavingFact[], spendUsd: number) =>
  rankSavings({ sums: facts, places: facts }, spendUsd, AGENTS);
const savingsOf = (...team: Workload[]) =>
  ranked(team.map(simulate).flatMap(factsOf), spendOf(team));
const kindsOf = (...team: Workload[]) => savingsOf(...team).map(({ kind }) => kind);

function withFixes(work: Workload, fixes: Saving[]): Workload {
  const has = (kind: Saving['kind'], name: string | null = null) =>
    fixes.some((fix) => fix.kind === kind && fix.name === name);
  const canSet = work.agent === 'able';
  return {
    ...work,
    longCache: work.longCache || (canSet && has('cache-lifetime')),
    compactBefore: canSet && has('compaction') ? compactionPoints(work) : [],
    model: has('model', work.model) ? stepDownFrom(work.model)! : work.model,
    instructionTokens: Math.min(
      work.instructionTokens,
      has('instructions', work.repo) ? 2000 : Infinity,
    ),
    tasks: work.tasks.map((task) => ({
      ...task,
      resultTokens: Math.min(task.resultTokens, has('tool-output', task.tool) ? 2000 : Infinity),
    })),
  };
}

describe('savings', () => {
  it('match doing the work again with one fix, and with them all', () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(fc.array(anyWorkload, { minLength: 1, maxLength: 4 }), (team) => {
        const spend = spendOf(team);
        const savedBy = (fixes: Saving[]) =>
          spend - spendOf(team.map((work) => withFixes(work, fixes)));
        const savings = savingsOf(...team);
        for (const saving of savings) {
          seen.add(savingSchema.parse(saving).kind);
          expectSame(saving.usdAlone, savedBy([saving]), spend);
        }
        const amounts = savings.map(({ usd }) => usd);
        expectSame(sumOf(amounts, Number), savedBy(savings), spend);
        expect(amounts).toEqual(amounts.toSorted((left, right) => right - left));
      }),
      { ...RUNS, numRuns: 100 },
    );
    expect(seen.size).toBe(5);
  });

  it('are finite for any records', () => {
    fc.assert(
      fc.property(anySession, (recorded) => {
        const values = factsOf(recorded).flatMap((fact) => SAVING_MEASURES.map((one) => fact[one]));
        expect(values.filter((value) => !Number.isFinite(value))).toEqual([]);
      }),
      RUNS,
    );
  });

  it('leave out what is trivial beside the spend', () => {
    const facts = factsOf(simulate(aWorkload({ instructionTokens: 12_000 })));
    expect(ranked(facts, 1)).toHaveLength(1);
    expect(ranked(facts, 100)).toEqual([]);
  });

  it('name a repository only when most of the saving is there', () => {
    const web = aWorkload({ tasks: tasks(10, { pauseMinutes: 20 }) });
    expect(savingsOf(web, aWorkload({ repo: 'host/acme/api' }))[0]?.repo).toBe('host/acme/web');
    expect(savingsOf(web, { ...web, repo: 'host/acme/api' })[0]?.repo).toBeNull();
  });
});

describe("an hour's cache", () => {
  const paused = aWorkload({ tasks: tasks(10, { pauseMinutes: 20 }) });

  it('comes with its setting, and with the rebuilds and dearer writes as evidence', () => {
    const [saving] = savingsOf(paused);
    expect(saving).toMatchObject({
      fix: 'Set this in able.ini (Able):\ncache=1h',
      assumption: null,
    });
    // The last context, of 15,000 + 9 × 900 tokens, is written once, at $2.25 a million more.
    expect(saving?.evidence.map(({ value }) => value)).toEqual([
      9,
      18_600,
      expect.closeTo(9 * 18_600 * 3.45e-6),
      expect.closeTo(23_100 * 2.25e-6, 6),
    ]);
  });

  it.each<[string, Partial<Workload>]>([
    ['it is in use', { longCache: true }],
    ['the agent has no such setting', { agent: 'bare' }],
    ['the pauses outlast it', { tasks: tasks(10, { pauseMinutes: 61 }) }],
    [
      'its writes cost more than it saves',
      { tasks: [...tasks(1), ...tasks(1, { pauseMinutes: 9 }), ...tasks(40)] },
    ],
  ])('is not proposed when %s', (_, fields) => {
    expect(kindsOf({ ...paused, ...fields })).toEqual([]);
  });
});

describe('a cap on results', () => {
  const noisy = (tool: string) => aWorkload({ tasks: tasks(4, { tool, resultTokens: 9000 }) });

  it('is a setting where there is one, and a task elsewhere', () => {
    const [saving] = savingsOf(noisy('Bash'), { ...noisy('Bash'), agent: 'bare' });
    expect(saving?.steps).toMatchObject([
      { agent: 'able', text: 'shell=5000' },
      { agent: null, text: expect.stringContaining('"Bash" often run to about 9,000 tokens') },
    ]);
    expect(savingsOf(noisy('Bash'))[0]?.steps).toHaveLength(1);
  });

  it("is the shell's for a file that is read through the shell", () => {
    const categoryOf = (call: PlannedCall) =>
      factsOf(
        new Conversation({ model: 'claude-sonnet-4-6' })
          .prompt()
          .respond({ category: 'read', result: { chars: 40_000 }, ...call })
          .request(),
      ).find(({ kind }) => kind === 'tool-output')?.category;
    expect(categoryOf({ commands: [{ program: 'cat' }] })).toBe('shell');
    expect(categoryOf({ tool: 'Read' })).toBe('read');
  });

  it('spares images, edits and history that another session pays for', () => {
    const talk = () => new Conversation({ model: 'claude-sonnet-4-6' }).prompt();
    const result = { chars: 40_000 };
    const cuts = (one: Conversation) => factsOf(one).filter(({ kind }) => kind === 'tool-output');
    expect(cuts(talk().respond({ result }).request())).toHaveLength(1);
    expect(
      cuts(
        talk()
          .respond({ result: { ...result, images: 1 } })
          .request(),
      ),
    ).toEqual([]);
    expect(cuts(talk().respond({ result, category: 'edit' }).request())).toEqual([]);
    expect(cuts(talk().respond({ result }).request().fork())).toEqual([]);
  });
});

describe('instructions', () => {
  const withInstructions = (chars: number, thread?: string) =>
    factsOf(
      new Conversation({ model: 'claude-sonnet-4-6', thread })
        .prompt(chars, 'instructions')
        .prompt()
        .request({ cacheWrite: 10_100 }),
    ).find(({ kind }) => kind === 'instructions');

  it('are an estimate at four characters a token when the session shows no ratio', () => {
    expect(withInstructions(20_000)).toMatchObject({ tokens: 5000, estimates: 1 });
  });

  it('are unknown when files measured later could not have fitted in the startup context', () => {
    const onDisk = (chars: number, modifiedAt: number) => {
      const talk = new Conversation({ model: 'claude-sonnet-4-6' }).prompt().requests(2);
      const sizes = { files: [], alwaysOnChars: chars, repoAlwaysOnChars: chars };
      talk.records.push({
        kind: 'instructions',
        key: 'files',
        at: START,
        seq: 0,
        modifiedAt,
        ...sizes,
      });
      return factsOf(talk).find(({ kind }) => kind === 'instructions');
    };
    expect(onDisk(40_000, START + 1)).toMatchObject({ tokens: 10_000, estimates: 1 });
    expect(onDisk(40_004, START + 1)).toBeUndefined();
    expect(onDisk(40_004, START - 1)).toMatchObject({ tokens: 10_000 });
  });

  it('never exceed the startup context, and skip a subagent too small to hold them', () => {
    expect(withInstructions(80_000)).toMatchObject({ tokens: 10_000 });
    expect(withInstructions(80_000, 'helper')).toBeUndefined();
  });
});

describe('a cheaper model', () => {
  it.each([
    ['claude-opus-4-6', 'claude-sonnet-4-6'],
    ['us.anthropic.claude-opus-4-5-20251101-v1:0', 'claude-sonnet-4-5'],
    ['claude-opus-5-5[1m]', 'claude-sonnet-5-5'],
    ['claude-fable-5-1', 'claude-opus-5-5'],
    ['gpt-6-astra', 'gpt-6.1-sol'],
    ['gpt-5.6-sol', 'gpt-5.6-terra'],
    ['gpt-5.5', 'gpt-5.4'],
  ])('than %s is %s', (model, cheaper) => {
    const [saving] = savingsOf(aWorkload({ model }));
    expect(saving).toMatchObject({ name: model, assumption: expect.stringContaining(cheaper) });
    expect(saving?.steps).toMatchObject([{ text: `model=${cheaper}` }]);
  });

  it('is not proposed below the middle of a family, or for a session with a long task', () => {
    expect(kindsOf(aWorkload({ model: 'claude-sonnet-4-6' }))).toEqual([]);
    const swaps = (requests: number) =>
      factsOf(new Conversation({ model: 'claude-opus-4-6' }).prompt().requests(requests)).filter(
        ({ kind }) => kind === 'model',
      );
    expect(swaps(10)).toHaveLength(1);
    expect(swaps(11)).toEqual([]);
  });
});
