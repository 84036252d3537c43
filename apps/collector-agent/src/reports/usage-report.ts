import { NO_REPO, type Totals, type UsageReport } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { DIALECTS } from '@burnwhy/normalize';
import type { Grouping } from './grouping';
import type { LocalFact } from './local-facts';

export interface Row extends Totals {
  name: string;
  sessions: number;
}

export function rowOf(name: string, facts: readonly LocalFact[]): Row {
  return { name, sessions: new Set(facts.map(({ session }) => session)).size, ...sumTotals(facts) };
}

/** Days in order; anything else dearest first. */
export function rowsBy(by: Grouping, facts: readonly LocalFact[]): Row[] {
  const groups = new Map<string, LocalFact[]>();
  for (const fact of facts) {
    const name = by === 'repo' ? (fact.repo ?? NO_REPO) : fact[by];
    if (name === null) continue;
    const group = groups.get(name) ?? [];
    group.push(fact);
    groups.set(name, group);
  }
  const dearerFirst = (left: Row, right: Row): number =>
    by === 'day' ? 0 : (right.usd ?? -1) - (left.usd ?? -1);
  return Array.from(groups, ([name, group]) => rowOf(name, group)).sort(
    (left, right) => dearerFirst(left, right) || (left.name < right.name ? -1 : 1),
  );
}

export function usageReport(facts: readonly LocalFact[]): UsageReport {
  const agents = DIALECTS.map(({ id }): [string, UsageReport['agents'][string]] => {
    const own = facts.filter(({ agent }) => agent === id);
    const { name, sessions, ...total } = rowOf(id, own);
    const models = rowsBy('model', own).map(
      ({ name: model, sessions, ...totals }) => [model, totals] as const,
    );
    return [id, { sessions, total, models: Object.fromEntries(models) }];
  });
  return { agents: Object.fromEntries(agents) };
}
