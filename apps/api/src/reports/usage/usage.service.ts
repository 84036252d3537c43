import type { Filters, UsageReport } from '@burnwhy/contract';
import { sumTotals } from '@burnwhy/costs';
import { LISTED_DIALECTS } from '@burnwhy/normalize/dialects';
import { Injectable } from '@nestjs/common';
import { Admission } from '../admission';
import { byModel } from '../fact-queries';
import { type Usage, UsageRepository } from './usage.repository';

function usageOf(id: string, { agents, models }: Usage): UsageReport['agents'][string] {
  const own = models.flatMap(({ agent, ...totals }) => (agent === id ? [totals] : []));
  const summary = agents.find(({ agent }) => agent === id);
  return {
    sessions: summary?.sessions ?? 0,
    total: sumTotals(own),
    estimated: summary?.estimated ?? undefined,
    models: byModel(own),
  };
}

@Injectable()
export class UsageService {
  constructor(
    private readonly repository: UsageRepository,
    private readonly admission: Admission,
  ) {}

  async report(filters: Filters): Promise<UsageReport> {
    const usage = await this.repository.usage(await this.admission.admit(filters));
    const ids = [...LISTED_DIALECTS.map(({ id }) => id), ...usage.agents.map(({ agent }) => agent)];
    return { agents: Object.fromEntries([...new Set(ids)].map((id) => [id, usageOf(id, usage)])) };
  }
}
