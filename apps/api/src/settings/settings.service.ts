import { calendarOf, type Day, type TeamSettings } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { SettingsRepository } from './settings.repository';

@Injectable()
export class SettingsService {
  constructor(private readonly settings: SettingsRepository) {}

  current(): Promise<TeamSettings> {
    return this.settings.read();
  }

  async replace(settings: TeamSettings): Promise<TeamSettings> {
    await this.settings.write(settings);
    return settings;
  }

  async today(): Promise<{ today: Day; timeZone: string }> {
    const { timeZone } = await this.current();
    return { today: calendarOf(timeZone)(Date.now()), timeZone };
  }
}
