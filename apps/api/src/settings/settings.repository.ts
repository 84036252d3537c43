import {
  type Retention,
  retentionSchema,
  type SettingsUpdate,
  type TeamSettings,
  teamSettingsSchema,
  type TeamSharing,
  teamSharingSchema,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { sql } from '../database/sql';

/** All that an admin can set, which shipping needs at once. */
export interface AllSettings extends TeamSettings {
  sharing: TeamSharing;
  retention: Retention;
}

@Injectable()
export class SettingsRepository {
  constructor(private readonly database: Database) {}

  async read(): Promise<TeamSettings> {
    const team = await this.database.row(
      sql`SELECT time_zone AS "timeZone", prices, rules FROM team`,
    );
    return teamSettingsSchema.parse(team);
  }

  async readAll(): Promise<AllSettings> {
    const { sharing, retention, ...team } = await this.database.row<Record<string, unknown>>(
      sql`SELECT time_zone AS "timeZone", prices, rules, sharing, retention FROM team`,
    );
    return {
      sharing: teamSharingSchema.parse(sharing),
      retention: retentionSchema.parse(retention),
      ...teamSettingsSchema.parse(team),
    };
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

  async readSharing(): Promise<TeamSharing> {
    const team = await this.database.row<{ sharing: unknown }>(sql`SELECT sharing FROM team`);
    return teamSharingSchema.parse(team.sharing);
  }

  /** Of these, analysis reads only the merges. */
  async writeSharing(sharing: TeamSharing): Promise<void> {
    const given = sql`${JSON.stringify(sharing)}::jsonb`;
    await this.database.run(sql`
      UPDATE team SET sharing = ${given},
        epoch = epoch + (coalesce(sharing -> 'merges', '[]') <> ${given} -> 'merges')::int`);
  }

  async readRetention(): Promise<Retention> {
    const team = await this.database.row<{ retention: unknown }>(sql`SELECT retention FROM team`);
    return retentionSchema.parse(team.retention);
  }

  async writeRetention(retention: Retention): Promise<void> {
    await this.database.run(
      sql`UPDATE team SET retention = ${JSON.stringify(retention)}::jsonb, retention_set_at = now()`,
    );
  }
}
