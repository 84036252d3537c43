import type { Retention, SettingsUpdate, TeamSettings, TeamSharing } from '@burnwhy/contract';
import { inEnglish } from '@burnwhy/messages';
import { Injectable } from '@nestjs/common';
import { type Actor, type AuditAction, AuditLog } from '../audit/audit-log';
import { retentionChanges, settingsChanges, sharingChanges } from './describe-changes';
import { SettingsRepository } from './settings.repository';

/** Changes the team's settings, and tells the audit log what differs. */
@Injectable()
export class SettingsEditor {
  constructor(
    private readonly settings: SettingsRepository,
    private readonly audit: AuditLog,
  ) {}

  async replace(actor: Actor, update: SettingsUpdate): Promise<TeamSettings> {
    const before = await this.settings.read();
    await this.settings.write(update);
    const after = await this.settings.read();
    await this.record(actor, 'settings.changed', () => settingsChanges(before, after));
    return after;
  }

  async replaceSharing(actor: Actor, sharing: TeamSharing): Promise<TeamSharing> {
    const before = await this.settings.readSharing();
    await this.settings.writeSharing(sharing);
    await this.record(actor, 'sharing.changed', () => sharingChanges(before, sharing));
    return sharing;
  }

  async replaceRetention(actor: Actor, retention: Retention): Promise<Retention> {
    const before = await this.settings.readRetention();
    await this.settings.writeRetention(retention);
    await this.record(actor, 'retention.changed', () => retentionChanges(before, retention));
    return retention;
  }

  private async record(actor: Actor, action: AuditAction, describe: () => string[]): Promise<void> {
    for (const change of inEnglish(describe)) await this.audit.record(actor, action, change);
  }
}
