import { Module } from '@nestjs/common';
import { SettingsModule } from '../../settings/settings.module';
import { CausesModule } from '../causes/causes.module';
import { FixesController } from './fixes.controller';
import { FixesRepository } from './fixes.repository';
import { FixesService } from './fixes.service';

@Module({
  imports: [SettingsModule, CausesModule],
  controllers: [FixesController],
  providers: [FixesService, FixesRepository],
})
export class FixesModule {}
