import { type Budget, type BudgetUpdate, dollars, type NewBudget } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  BadRequestException,
  ConflictException,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '../audit/audit-log';
import type { Person } from '../people/person';
import { BudgetMeter } from './budget-meter';
import { BudgetsRepository, type StoredBudget } from './budgets.repository';

function inWords({ squad, repo, usd, counts }: Budget): string {
  const scope = squad === null ? (repo ?? 'the team') : `the squad "${squad}"`;
  return `a budget for ${scope}: ${dollars(usd)} a month ${counts === 'cash' ? 'in cash' : 'at list price'}`;
}

@Injectable()
export class BudgetsService {
  constructor(
    private readonly budgets: BudgetsRepository,
    private readonly meter: BudgetMeter,
    private readonly audit: AuditLog,
  ) {}

  async create(admin: Person, given: NewBudget): Promise<Budget> {
    // A misspelt name would stay at $0 for good, and never warn.
    if (given.repo !== null && !(await this.budgets.hasRepo(given.repo))) {
      throw new BadRequestException(
        t('repo: must be a repository with sessions, as host/owner/name'),
      );
    }
    const isTwin = (other: StoredBudget): boolean =>
      (['squad', 'repo', 'usd', 'counts'] as const).every((field) => other[field] === given[field]);
    if ((await this.budgets.list()).some(isTwin)) {
      throw new ConflictException(t('That budget exists already. Edit it to change its alerts.'));
    }
    const id = await this.budgets.create(given);
    if (id === null) throw new BadRequestException(t("squad: must be one of the team's squads"));
    const budget = await this.find(id);
    await this.audit.record(admin, 'budget.created', `Added ${inWords(budget)}.`);
    return budget;
  }

  async update(admin: Person, id: string, update: BudgetUpdate): Promise<Budget> {
    await this.find(id);
    await this.budgets.update(id, update);
    const budget = await this.find(id);
    await this.audit.record(admin, 'budget.changed', `Changed ${inWords(budget)}.`);
    return budget;
  }

  async remove(admin: Person, id: string): Promise<void> {
    const budget = await this.find(id);
    await this.budgets.remove(id);
    await this.audit.record(admin, 'budget.deleted', `Deleted ${inWords(budget)}.`);
  }

  private async find(id: string): Promise<Budget> {
    const [budget] = z.uuid().safeParse(id).success ? (await this.meter.read(id)).budgets : [];
    if (!budget) throw new NotFoundException(t('There is no such budget.'));
    return budget;
  }
}
