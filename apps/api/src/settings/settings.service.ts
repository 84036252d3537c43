import {
  calendarOf,
  type Day,
  type Retention,
  type TeamSettings,
  type TeamSharing,
} from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { type AllSettings, SettingsRepository } from './settings.repository';

@Injectable()
export class SettingsService {
  constructor(private readonly settings: SettingsRepository) {}

  current(): Promise<TeamSettings> {
    return this.settings.read();
  }

  all(): Promise<AllSettings> {
    return this.settings.readAll();
  }

  sharing(): Promise<TeamSharing> {
    return this.settings.readSharing();
  }

  retention(): Promise<Retention> {
    return this.settings.readRetention();
  }

  async today(): Promise<{ today: Day; timeZone: string }> {
    const { timeZone } = await this.current();
    return { today: calendarOf(timeZone)(Date.now()), timeZone };
  }
}
