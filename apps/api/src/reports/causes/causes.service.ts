import {
  type CauseSpend,
  type Charge,
  type Day,
  type Effect,
  OTHER,
  type Period,
  periodBefore,
  type Saving,
  type SpendChange,
} from '@burnwhy/contract';
import { effectPeriods, inquireIntoChange, measureEffect } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { Injectable } from '@nestjs/common';
import { Admission, TooFewPeopleException } from '../admission';
import type { FactFilters } from '../fact-queries';
import type { Admitted } from '../folding';
import { inBothPeriods } from '../periods';
import { labelledCauses } from './cause-queries';
import { CausesRepository } from './causes.repository';

const keyOf = ({ kind, name }: Charge): string => JSON.stringify([kind, name]);

const NO_SAMPLE = { sessions: 0, requests: 0, usdPerRequest: null, totalUsdPerRequest: null };

const withheld = (): Effect => ({
  verdict: 'too-few',
  before: NO_SAMPLE,
  after: NO_SAMPLE,
  summary: t("Not measured: it concerns fewer people than the team's minimum group size."),
});

@Injectable()
export class CausesService {
  constructor(
    private readonly causes: CausesRepository,
    private readonly admission: Admission,
  ) {}

  async spend(query: FactFilters): Promise<CauseSpend> {
    const { current, previous } = await inBothPeriods(
      await this.admission.admitComparison(query),
      async (filters) => labelledCauses(await this.causes.spend(filters)),
    );
    const causes = new Map(current.map((cause) => [keyOf(cause), { ...cause, previousUsd: 0 }]));
    for (const cause of previous) {
      const now = causes.get(keyOf(cause)) ?? { ...cause, usd: 0 };
      causes.set(keyOf(cause), { ...now, previousUsd: cause.usd });
    }
    return { causes: [...causes.values()] };
  }

  async change(query: FactFilters): Promise<SpendChange> {
    const filters = await this.admission.admitComparison(query);
    return this.explain(periodBefore(filters), filters);
  }

  /** The same for any two periods. Both take the filters of `after`. */
  async between(before: Period, after: FactFilters & Period): Promise<SpendChange> {
    const daysOnly = ({ from, to }: Period): Period => ({ from, to });
    const filters = await this.admission.admit(after, [after, before].map(daysOnly));
    return this.explain(daysOnly(before), filters);
  }

  /** What became of the causes that a fix addresses, in one repository or everywhere. */
  async effect(fix: Pick<Saving, 'kind' | 'name' | 'repo'>, appliedOn: Day): Promise<Effect> {
    const { before, after } = effectPeriods(appliedOn);
    try {
      const filters = await this.admission.admit({ repo: fix.repo ?? undefined }, [before, after]);
      const [earlier, later] = await Promise.all([
        this.causes.sample({ ...filters, ...before }),
        this.causes.sample({ ...filters, ...after }),
      ]);
      const tools = new Set([...earlier.tools, ...later.tools].map(({ tool }) => tool));
      const isFolded = fix.kind === 'tool-output' && tools.has(OTHER) && !tools.has(fix.name ?? '');
      return filters.folding && isFolded ? withheld() : measureEffect(fix, earlier, later);
    } catch (error) {
      if (error instanceof TooFewPeopleException) return withheld();
      throw error;
    }
  }

  private async explain(before: Period, after: Admitted<Period>): Promise<SpendChange> {
    const [earlier, later] = await Promise.all([
      this.causes.period({ ...after, ...before }),
      this.causes.period(after),
    ]);
    const inquiry = inquireIntoChange(earlier, later);
    return inquiry.conclude(await this.causes.crossed(after, inquiry.reposToCross));
  }
}
