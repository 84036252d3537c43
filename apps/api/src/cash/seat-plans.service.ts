import {
  counted,
  dollars,
  type NewSeatPlan,
  type SeatPlan,
  type SeatPlanUpdate,
  SMALLEST_ANONYMOUS_GROUP,
} from '@burnwhy/contract';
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
import { SettingsService } from '../settings/settings.service';
import { SeatPlansRepository } from './seat-plans.repository';

const nameTaken = (): string => t('name: is that of another plan');

function inWords({ name, holders, monthlyUsd }: SeatPlan): string {
  return `the seat plan "${name}": ${counted(holders.length, 'seat')} at ${dollars(monthlyUsd)} a month`;
}

@Injectable()
export class SeatPlansService {
  constructor(
    private readonly plans: SeatPlansRepository,
    private readonly settings: SettingsService,
    private readonly audit: AuditLog,
  ) {}

  list(): Promise<SeatPlan[]> {
    return this.plans.list();
  }

  async create(admin: Person, given: NewSeatPlan): Promise<SeatPlan> {
    const { working, others } = await this.headcount(given.holders);
    const { today } = await this.settings.today();
    // The cash figure would drop by just what these few have spent.
    if (given.since <= today && working > 0 && working < SMALLEST_ANONYMOUS_GROUP && others > 0) {
      throw new BadRequestException(
        t(
          'since: must be after today for fewer than {minimum} people, or the change in cash would show what they spent',
          { minimum: SMALLEST_ANONYMOUS_GROUP },
        ),
      );
    }
    const id = await this.plans.create(given);
    if (id === null) throw new ConflictException(nameTaken());
    const plan = await this.find(id);
    await this.audit.record(admin, 'seats.created', `Added ${inWords(plan)}, from ${plan.since}.`);
    return plan;
  }

  async update(admin: Person, id: string, update: SeatPlanUpdate): Promise<SeatPlan> {
    await this.find(id);
    await this.headcount(update.holders);
    const { today } = await this.settings.today();
    if (!(await this.plans.update(id, update, today))) throw new ConflictException(nameTaken());
    const plan = await this.find(id);
    await this.audit.record(admin, 'seats.changed', `Changed ${inWords(plan)}.`);
    return plan;
  }

  async remove(admin: Person, id: string): Promise<void> {
    const plan = await this.find(id);
    await this.plans.remove(id);
    await this.audit.record(admin, 'seats.deleted', `Deleted ${inWords(plan)}.`);
  }

  private async find(id: string): Promise<SeatPlan> {
    const [plan] = z.uuid().safeParse(id).success ? await this.plans.list(id) : [];
    if (!plan) throw new NotFoundException(t('There is no such seat plan.'));
    return plan;
  }

  private async headcount(holders: string[]): Promise<{ working: number; others: number }> {
    const count = await this.plans.headcount(holders);
    if (count.known < new Set(holders).size) {
      throw new BadRequestException(t('holders: must all be people of this team'));
    }
    return count;
  }
}
