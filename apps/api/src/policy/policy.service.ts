import type { Policy, Receipt } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { ReceiptsRepository } from '../ingest/receipts.repository';
import type { Person } from '../people/person';
import { SettingsService } from '../settings/settings.service';

@Injectable()
export class PolicyService {
  constructor(
    private readonly settings: SettingsService,
    private readonly database: Database,
  ) {}

  async policyFor({ id, email }: Person, receipt?: Receipt): Promise<Policy> {
    const hasLost = receipt && !(await new ReceiptsRepository(this.database).honours(receipt));
    const { timeZone, prices, rules, sharing } = await this.settings.all();
    // A person's id is random, so the same address has another one on another database.
    return {
      destination: id,
      email,
      timeZone,
      prices,
      rules,
      sharing,
      resend: hasLost ? true : undefined,
    };
  }
}
