import { type TeamSettings, teamSettingsSchema } from '@burnwhy/contract';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Allow } from '../auth/access';
import { Replies } from '../http/openapi';
import { SettingsService } from './settings.service';

@Controller('api/v1/settings')
export class SettingsController {
  constructor(private readonly settings: SettingsService) {}

  @Get()
  @Allow('reader')
  @Replies("The team's time zone and prices", teamSettingsSchema)
  current(): Promise<TeamSettings> {
    return this.settings.current();
  }

  @Put()
  @Allow('admin')
  @Replies('Replace the settings, and apply them to all history', teamSettingsSchema)
  replace(@Body({ schema: teamSettingsSchema }) settings: TeamSettings): Promise<TeamSettings> {
    return this.settings.replace(settings);
  }
}
