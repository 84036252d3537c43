import { type SettingsUpdate, type TeamSettings, teamSettingsSchema } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { sql } from '../database/sql';
import { THE_TEAM } from '../team/installation';

@Injectable()
export class SettingsRepository {
  constructor(private readonly database: Database) {}

  async read(): Promise<TeamSettings> {
    const team = await this.database.prisma.team.findUniqueOrThrow({
      where: THE_TEAM,
      select: { timeZone: true, prices: true, rules: true },
    });
    return teamSettingsSchema.parse(team);
  }

  /** A real change raises the epoch in the same statement, which makes every session pending. */
  async write({ timeZone, prices, rules }: SettingsUpdate): Promise<void> {
    const given = sql`(
      ${timeZone}::text, ${JSON.stringify(prices)}::jsonb,
      coalesce(${rules ? JSON.stringify(rules) : null}::jsonb, rules))`;
    await this.database.run(sql`
      UPDATE team SET (time_zone, prices, rules) = ${given}, epoch = epoch + 1
      WHERE (time_zone, prices, rules) <> ${given}`);
  }
}
