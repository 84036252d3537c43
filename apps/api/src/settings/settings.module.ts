import { Module } from '@nestjs/common';
import { AuditModule } from '../audit/audit.module';
import { PricesModule } from '../prices/prices.module';
import { SettingsEditor } from './settings-editor';
import { SettingsController } from './settings.controller';
import { SettingsRepository } from './settings.repository';
import { SettingsService } from './settings.service';

/** Has no routes, so that a worker can import it. */
@Module({
  providers: [SettingsService, SettingsRepository],
  exports: [SettingsService, SettingsRepository],
})
export class SettingsModule {}

@Module({
  imports: [SettingsModule, AuditModule, PricesModule],
  controllers: [SettingsController],
  providers: [SettingsEditor],
})
export class SettingsRoutesModule {}
