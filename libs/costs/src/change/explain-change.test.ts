import { spendChangeSchema, sumOf } from '@burnwhy/contract';
import fc from 'fast-check';
import { causeFacts } from '../facts/cause-facts';
import type { CauseSum, SpendSums } from '../facts/sums';
import { toolFacts } from '../facts/tool-facts';
import { keyOf } from '../ledger/causes';
import { createPriceBook } from '../prices/price-book';
import { anySession, RUNS } from '../testing';
import { aCauseSum, charge, expectSame, UTC } from '../testing/charged';
import { inquireIntoChange } from './explain-change';
import type { PeriodSums } from './factors';
import { leverage } from './shapley';

type Spending = SpendSums & { people: number };

/** Keeps apart what the server sums apart. */
function sumsOf({ causes, tools, people }: Spending): PeriodSums {
  return {
    people,
    causes: causes.map((sum) => ({ ...sum, repo: null })),
    tools: tools.map((sum) => ({ ...sum, repo: null })),
    byRepo: {
      causes: causes.map((sum) => ({ ...sum, model: '', clientVersion: null })),
      tools: tools
        .filter(({ usd }) => usd !== 0)
        .map(({ repo, tool, usd, unitPrice }) => ({ repo, tool, weight: usd / unitPrice })),
    },
  };
}

function explainChange(earlier: Spending, later: Spending) {
  const { reposToCross, conclude } = inquireIntoChange(sumsOf(earlier), sumsOf(later));
  return conclude(later.causes.filter(({ repo }) => repo !== null && reposToCross.includes(repo)));
}

const period = (causes: CauseSum[], people = 10): Spending => ({ people, causes, tools: [] });
const NOBODY = period([], 0);

/** Three repositories, of which `web` spends the most. */
function team(changes: Record<string, Partial<CauseSum>> = {}, people = 10) {
  const usual = {
    web: { requests: 4000, outputUsd: 120 },
    api: { outputUsd: 30 },
    ops: { outputUsd: 30 },
  };
  const rows = Object.entries(usual).map(([name, fields]) =>
    aCauseSum({ repo: `host/acme/${name}`, ...fields, ...changes.all, ...changes[name] }),
  );
  return period(rows, people);
}

describe('leverage', () => {
  it('is the average over every order of change', () => {
    const others = [
      { before: 2, after: 3 },
      { before: 5, after: 11 },
    ];
    // It changes first or last in two orders of six each, and after just one of the others in one.
    expect(leverage(others)).toBeCloseTo((2 * 2 * 5 + 3 * 5 + 2 * 11 + 2 * 3 * 11) / 6, 12);
  });
});

describe('explaining a change', () => {
  it('gives drivers that sum to the change, with empty periods and free or unpriced models', () => {
    const prices = createPriceBook({
      models: [
        { model: 'gpt-5.5', input: 0, output: 0 },
        { model: 'claude-opus-4-6', input: 0, output: 9 },
      ],
      aliases: [],
    });
    const anyPeriod = fc.array(anySession, { maxLength: 2 }).map((sessions) => {
      const charged = sessions.map((session) => charge(session, prices));
      return {
        people: sessions.length,
        causes: charged.flatMap((one) => causeFacts(one, prices, UTC)),
        tools: charged.flatMap((one) => toolFacts(one, prices, UTC)),
      };
    });
    fc.assert(
      fc.property(anyPeriod, anyPeriod, (earlier, later) => {
        const { before, after, drivers, headline } = spendChangeSchema.parse(
          explainChange(earlier, later),
        );
        const sizes = drivers.map(({ usd }) => Math.abs(usd));
        expectSame(
          sumOf(drivers, ({ usd }) => usd),
          after - before,
          before + after + (sizes[0] ?? 0),
        );
        expect(sizes).toEqual(sizes.toSorted((left, right) => right - left));
        expect(new Set(drivers.map(keyOf)).size).toBe(drivers.length);
        expect([headline, ...drivers.map(({ summary }) => summary)].join()).not.toMatch(
          /NaN|Infinity|∞|null/,
        );
      }),
      { ...RUNS, numRuns: 150 },
    );
  });

  it('puts all of a first or last period down to people', () => {
    expect(explainChange(NOBODY, team())).toMatchObject({
      headline: 'Spend was $180, with no usage in the period before to compare.',
      drivers: [{ kind: 'people', usd: expect.closeTo(180) }],
    });
    expect(explainChange(team(), NOBODY).drivers).toMatchObject([
      { kind: 'people', usd: expect.closeTo(-180) },
    ]);
    expect(explainChange(NOBODY, NOBODY).drivers).toEqual([]);
  });

  it('finds nothing in a period like the last', () => {
    expect(explainChange(team(), team())).toMatchObject({
      headline: 'Spend held steady at $180.',
      drivers: [],
    });
  });

  it('names where the change is, and not where the spend is or the client that all moved to', () => {
    const { drivers } = explainChange(
      team(),
      team({ all: { clientVersion: '2.0' }, api: { outputUsd: 70 } }),
    );
    expect(drivers).toMatchObject([
      {
        repo: 'host/acme/api',
        model: null,
        clientVersion: null,
        summary: 'Model output cost 22% more per request, mostly in acme/api, which added $40.00.',
      },
    ]);
  });

  it('names the client, and no repository, when every repository changed with it', () => {
    const after = team({
      all: { clientVersion: '2.0', idleRebuildUsd: 10 },
      web: { idleRebuildUsd: 45 },
    });
    expect(explainChange(team(), after)).toMatchObject({
      headline:
        'Spend rose 36% to $245, led by cache rebuilds after pauses on client 2.0 (+$65.00).',
      drivers: [{ kind: 'cache-rebuild', name: 'idle', repo: null, clientVersion: '2.0' }],
    });
  });

  it('names no client for a change too small to tell from noise', () => {
    const before = period([aCauseSum({ outputUsd: 100 })]);
    const after = period([aCauseSum({ outputUsd: 103, clientVersion: '2.0' })]);
    expect(explainChange(before, after).drivers).toMatchObject([{ clientVersion: null }]);
  });

  it('does not place the fall of a cause where it never was', () => {
    const before = period([aCauseSum({ outputUsd: 100, startupUsd: 100 })]);
    const newcomer = {
      repo: 'host/acme/new',
      model: 'other-model',
      requests: 3000,
      outputUsd: 300,
    };
    const { drivers } = explainChange(before, period([aCauseSum(newcomer)]));
    expect(drivers).toContainEqual(
      expect.objectContaining({ kind: 'startup', repo: null, model: null }),
    );
  });

  it('tells more work in one repository from more people', () => {
    const busier = team({ ops: { requests: 3000, outputUsd: 90 } });
    expect(explainChange(team(), busier).drivers).toMatchObject([
      { kind: 'activity', repo: 'host/acme/ops' },
    ]);
    expect(explainChange(team({}, 6), { ...busier, people: 8 }).drivers).toMatchObject([
      { kind: 'people' },
    ]);
  });

  it.each([
    [
      { model: 'large', unitPrice: 5e-6, outputUsd: 50 },
      'Work moved from small to large, mostly in acme/api, which added $20.00.',
    ],
    [
      { model: 'local', unitPrice: 0, outputUsd: 0 },
      'Work moved from small to local (free or unpriced), mostly in acme/api, so about $30.00 of work is no longer in the figure.',
    ],
    [
      { unitPrice: 6e-6, outputUsd: 60 },
      'The same work on small was billed at higher rates, mostly in acme/api, which added $30.00.',
    ],
  ])('puts a change of price down to models alone: %j', (api, summary) => {
    expect(explainChange(team(), team({ api })).drivers).toMatchObject([
      { kind: 'models', summary },
    ]);
  });

  const UNPRICED = { model: 'local', unitPrice: 0, outputUsd: 0 };

  it('says in the headline that work without a price has left the figure', () => {
    expect(explainChange(team(), team({ api: UNPRICED })).headline).toBe(
      'Priced spend fell 17% to $150, led by the move to local (free or unpriced) in acme/api (−$30.00). Work that moved to a model without a price is no longer in the figure.',
    );
  });

  it('claims no saving when a move to a cheaper model hides one to an unpriced model', () => {
    const web = { model: 'tiny', unitPrice: 1e-6, outputUsd: 40 };
    const { headline, drivers } = explainChange(team(), team({ web, api: UNPRICED }));
    expect(headline).toMatch(/^Priced spend fell .* no longer in the figure\.$/);
    expect(drivers.map(({ summary }) => summary)).toEqual([
      expect.stringMatching(/to tiny.* which took \$110 off\. .* no longer in the figure\.$/),
    ]);
  });

  it.each([
    [3, 'Spend rose 200% to', 'cost 3.0 times as much per request,'],
    [1783, 'Spend rose from $1.00 to', 'cost far more per request,'],
  ])('gives a ratio only while it means something: %d', (outputUsd, headline, summary) => {
    const spending = (usd: number) => period([aCauseSum({ outputUsd: usd })]);
    const change = explainChange(spending(1), spending(outputUsd));
    expect(change.headline).toContain(headline);
    expect(change.drivers[0]?.summary).toContain(summary);
  });

  it('names a tool, and mentions what worked the other way', () => {
    const after = team({ web: { outputUsd: 100 }, api: { toolsUsd: 60 } });
    const tools = [{ ...after.causes[1]!, tool: 'mcp__db', usd: 60 }];
    expect(explainChange(team(), { ...after, tools }).headline).toBe(
      'Spend rose 22% to $220, led by mcp__db results in acme/api (+$60.00), partly offset by less spent on model output in acme/web (−$20.00).',
    );
  });
});
