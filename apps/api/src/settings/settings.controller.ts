import {
  type SettingsUpdate,
  settingsUpdateSchema,
  type TeamSettings,
  teamSettingsSchema,
} from '@burnwhy/contract';
import { checkedRuleConfigSchema } from '@burnwhy/detectors/custom-patterns';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Allow } from '../auth/access';
import { Replies } from '../http/openapi';
import { SettingsService } from './settings.service';

/** A pattern that does not compile is refused here, before it can reach any laptop. */
const checkedUpdateSchema = settingsUpdateSchema.extend({
  rules: checkedRuleConfigSchema.optional(),
});

@Controller('api/v1/settings')
export class SettingsController {
  constructor(private readonly settings: SettingsService) {}

  @Get()
  @Allow('reader')
  @Replies("The team's time zone, prices and rules", teamSettingsSchema)
  current(): Promise<TeamSettings> {
    return this.settings.current();
  }

  @Put()
  @Allow('admin')
  @Replies('Replace the settings, and apply them to all history', teamSettingsSchema)
  replace(@Body({ schema: checkedUpdateSchema }) settings: SettingsUpdate): Promise<TeamSettings> {
    return this.settings.replace(settings);
  }
}
