import type {
  PriceSettings,
  Retention,
  SettingsUpdate,
  TeamSettings,
  TeamSharing,
} from '@burnwhy/contract';
import { aliasesWithoutPrice } from '@burnwhy/costs';
import { inEnglish, t } from '@burnwhy/messages';
import { BadRequestException, Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { type Actor, type AuditAction, AuditLog } from '../audit/audit-log';
import { PriceFeedService } from '../prices/price-feed.service';
import { retentionChanges, settingsChanges, sharingChanges } from './describe-changes';
import { SettingsRepository } from './settings.repository';

/** Changes the team's settings, and tells the audit log what differs. */
@Injectable()
export class SettingsEditor {
  constructor(
    private readonly settings: SettingsRepository,
    private readonly audit: AuditLog,
    private readonly feed: PriceFeedService,
  ) {}

  async replace(actor: Actor, update: SettingsUpdate): Promise<TeamSettings> {
    const before = await this.settings.read();
    await this.checkAliases(update.prices, before.prices);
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

  /** One that lost its price some other way must not stand in the way of every later change. */
  private async checkAliases(prices: PriceSettings, before: PriceSettings): Promise<void> {
    const catalog = await this.feed.catalog();
    const known = aliasesWithoutPrice(before, catalog);
    const broken = aliasesWithoutPrice(prices, catalog).find(
      (alias) => !known.some((one) => isDeepStrictEqual(one, alias)),
    );
    if (!broken) return;
    const { model, pricedAs } = broken;
    throw new BadRequestException(
      t('"{model}" cannot be priced as "{pricedAs}", which has no price.', { model, pricedAs }),
    );
  }

  private async record(actor: Actor, action: AuditAction, describe: () => string[]): Promise<void> {
    for (const change of inEnglish(describe)) await this.audit.record(actor, action, change);
  }
}
