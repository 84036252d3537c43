import type { Savings } from '@burnwhy/contract';
import { rankSavings } from '@burnwhy/costs';
import { DIALECTS } from '@burnwhy/normalize/dialects';
import { Injectable } from '@nestjs/common';
import { Admission } from '../admission';
import type { FactFilters } from '../fact-queries';
import { SavingsRepository } from './savings.repository';

@Injectable()
export class SavingsService {
  constructor(
    private readonly savings: SavingsRepository,
    private readonly admission: Admission,
  ) {}

  async ranked(query: FactFilters): Promise<Savings> {
    const filters = await this.admission.admit(query);
    const [{ sums, spendUsd }, places] = await Promise.all([
      this.savings.sums(filters),
      this.savings.places(filters),
    ]);
    return { savings: rankSavings({ sums, places }, spendUsd, DIALECTS) };
  }
}
