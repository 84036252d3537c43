import { type SettingsUpdate, type TeamSettings, teamSettingsSchema } from '@burnwhy/contract';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Allow } from '../auth/access';
import { Replies } from '../http/openapi';
import { checkedUpdateSchema } from './checked-update';
import { SettingsService } from './settings.service';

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
