import { Module } from '@nestjs/common';
import { PricesModule } from '../prices/prices.module';
import { SettingsModule } from '../settings/settings.module';
import { OwnUsageController } from './own-usage.controller';
import { OwnUsageRepository } from './own-usage.repository';
import { OwnUsageService } from './own-usage.service';

@Module({
  imports: [PricesModule, SettingsModule],
  controllers: [OwnUsageController],
  providers: [OwnUsageService, OwnUsageRepository],
})
export class OwnUsageModule {}
