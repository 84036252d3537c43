import {
  type Filters,
  type FlagList,
  type FlagQuery,
  type FlagSummary,
  periodBefore,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import type { Person } from '../../people/person';
import { StatusService } from '../status/status.service';
import { FlagsRepository } from './flags.repository';

@Injectable()
export class FlagsService {
  constructor(
    private readonly flags: FlagsRepository,
    private readonly status: StatusService,
  ) {}

  async list(viewer: Person, query: FlagQuery): Promise<FlagList> {
    return { flags: await this.flags.dearest(viewer, query) };
  }

  async summary(query: Filters): Promise<FlagSummary> {
    const filters = await this.status.withPeriod(query);
    const bothPeriods = { ...filters, from: periodBefore(filters).from };
    return { kinds: await this.flags.kinds(bothPeriods, filters.from) };
  }
}
