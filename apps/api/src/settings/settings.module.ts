import { Module } from '@nestjs/common';
import { SettingsController } from './settings.controller';
import { SettingsRepository } from './settings.repository';
import { SettingsService } from './settings.service';

/** Has no routes, so that a worker can import it. */
@Module({ providers: [SettingsService, SettingsRepository], exports: [SettingsService] })
export class SettingsModule {}

@Module({ imports: [SettingsModule], controllers: [SettingsController] })
export class SettingsRoutesModule {}
