import {
  type Period,
  periodBefore,
  type Scope,
  SMALLEST_ANONYMOUS_GROUP,
  type Visibility,
  type VisibilityUpdate,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Injectable, NotFoundException } from '@nestjs/common';
import { AuditLog } from '../audit/audit-log';
import { sql } from '../database/sql';
import type { Person } from '../people/person';
import { type FactFilters, inSquad, matching } from '../reports/fact-queries';
import { GroupSizesRepository } from './group-sizes.repository';
import { VisibilityRepository } from './visibility.repository';

/** The days that a report shows: its own first, then any that it compares them with. */
export type Periods = readonly Partial<Period>[];

function isNarrowed({ agent, model, repo, squad, sessionIds }: FactFilters): boolean {
  return (agent ?? model ?? repo ?? squad ?? sessionIds) !== undefined;
}

@Injectable()
export class VisibilityService {
  constructor(
    private readonly visibility: VisibilityRepository,
    private readonly sizes: GroupSizesRepository,
    private readonly audit: AuditLog,
  ) {}

  current(): Promise<Visibility> {
    return this.visibility.read();
  }

  async change(admin: Person, update: VisibilityUpdate): Promise<Visibility> {
    const before = await this.current();
    await this.visibility.write(update);
    if (update.mode !== before.mode) {
      await this.audit.record(admin, 'visibility.changed', `Made visibility ${update.mode}.`);
    }
    if (update.minimumGroupSize !== before.minimumGroupSize) {
      const [from, to] = [before.minimumGroupSize ?? 'none', update.minimumGroupSize ?? 'none'];
      const summary = `Changed the minimum group size from ${from} to ${to}.`;
      await this.audit.record(admin, 'visibility.changed', summary);
    }
    return this.current();
  }

  /** Null for none. Everyone knows who is in a squad, so a squad always has one. */
  async minimumFor({ squad }: Scope): Promise<number | null> {
    const { minimumGroupSize } = await this.current();
    if (squad === undefined) return minimumGroupSize;
    if (!(await this.sizes.hasSquad(squad))) {
      throw new NotFoundException(t('There is no squad named "{squad}".', { squad }));
    }
    return Math.max(minimumGroupSize ?? 0, SMALLEST_ANONYMOUS_GROUP);
  }

  /** Whether every report takes these filters, even one that shows the period before too. */
  async isLargeEnough(filters: FactFilters): Promise<boolean> {
    const minimum = await this.minimumFor(filters);
    if (minimum === null) return true;
    const { from, to } = filters;
    const before = from && to ? [periodBefore({ from, to })] : [];
    return (await this.objection(filters, [{ from, to }, ...before], minimum)) === null;
  }

  /** Why a report on these periods may not be shown, or null if it may. */
  async objection(filters: FactFilters, periods: Periods, minimum: number): Promise<string | null> {
    for (const [index, period] of periods.entries()) {
      // The whole team's total is never hidden, unless it is asked for by its days.
      const isAsked = index === 0 && (filters.from ?? filters.to) !== undefined;
      if (!isNarrowed(filters) && !isAsked) continue;

      const when =
        index === 0 ? t('in this period') : t('in the period that this one is compared with');
      const inside = await this.sizes.people(matching({ ...filters, ...period }), minimum);
      // An empty report, unlike a refusal, would tell where and when a squad of one did not work.
      const mayBeEmpty = filters.squad === undefined || index > 0;
      if (inside === null && mayBeEmpty) continue;
      if ((inside ?? 0) < minimum) {
        return isNarrowed(filters)
          ? t(
              'Fewer than {minimum} people match these filters {when}, so the figures could point to someone.',
              { minimum, when },
            )
          : t('Fewer than {minimum} people worked {when}, so the figures could point to someone.', {
              minimum,
              when,
            });
      }
      if (filters.squad === undefined) continue;

      const others = sql`${matching(period)} AND NOT ${inSquad(filters.squad)}`;
      const outside = await this.sizes.people(others, minimum);
      if (outside && outside < minimum) {
        return t(
          "Fewer than {minimum} people worked outside this squad {when}, so subtracting it from the team's figures could point to someone.",
          { minimum, when },
        );
      }
    }
    return null;
  }
}
