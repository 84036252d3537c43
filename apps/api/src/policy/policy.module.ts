import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings/settings.module';
import { PolicyController } from './policy.controller';
import { PolicyService } from './policy.service';

@Module({ imports: [SettingsModule], controllers: [PolicyController], providers: [PolicyService] })
export class PolicyModule {}
