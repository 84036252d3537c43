import { calendarOf, type Day, type SettingsUpdate, type TeamSettings } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { SettingsRepository } from './settings.repository';

@Injectable()
export class SettingsService {
  constructor(private readonly settings: SettingsRepository) {}

  current(): Promise<TeamSettings> {
    return this.settings.read();
  }

  async replace(settings: SettingsUpdate): Promise<TeamSettings> {
    await this.settings.write(settings);
    return this.current();
  }

  async today(): Promise<{ today: Day; timeZone: string }> {
    const { timeZone } = await this.current();
    return { today: calendarOf(timeZone)(Date.now()), timeZone };
  }
}
