import {
  addDays,
  type AgentHealth,
  type AgentReading,
  groupBy,
  type HealthReport,
  OTHER,
  rankNames,
} from '@burnwhy/contract';
import { DIALECTS } from '@burnwhy/normalize/dialects';
import { Injectable } from '@nestjs/common';
import type { Person } from '../../people/person';
import { VisibilityService } from '../../visibility/visibility.service';
import { Admission } from '../admission';
import { StatusService } from '../status/status.service';
import { AgentHealthRepository } from './agent-health.repository';
import { readingOf } from './reading';

const PERIOD_DAYS = 30;

@Injectable()
export class AgentHealthService {
  constructor(
    private readonly repository: AgentHealthRepository,
    private readonly admission: Admission,
    private readonly status: StatusService,
    private readonly visibility: VisibilityService,
  ) {}

  async report(viewer: Person): Promise<HealthReport> {
    const { history, today, setAsideSessions } = await this.status.status();
    const to = history && history.to < today ? history.to : today;
    const period = { from: addDays(to, 1 - PERIOD_DAYS), to };
    const admitted = await this.admission.admit({}, [period]);
    const activity = await this.repository.activity({ ...admitted, ...period });
    const readings = await this.readings();

    const named = activity.agents.map(({ agent }) => agent).filter((agent) => agent !== OTHER);
    const agents = [...new Set([...named, ...readings.keys()])].map((agent): AgentHealth => {
      const active = activity.agents.find((row) => row.agent === agent);
      return {
        agent,
        sessions: active?.sessions ?? 0,
        lastDay: active?.lastDay ?? null,
        unpricedModels: rankNames(activity.unpriced.filter((row) => row.agent === agent)),
        reading: readings.get(agent) ?? null,
      };
    });
    agents.sort(
      (left, right) => right.sessions - left.sessions || (left.agent < right.agent ? -1 : 1),
    );
    const visible = setAsideSessions > 0 ? await this.repository.setAsideFor(viewer) : [];
    return { period, agents, setAside: { count: setAsideSessions, visible } };
  }

  /** By agent, for those that enough people use. */
  async readings(): Promise<Map<string, AgentReading>> {
    const minimum = (await this.visibility.minimumFor({})) ?? 0;
    const sources = await this.repository.latestSources();
    const readings = new Map<string, AgentReading>();
    for (const [agent, own] of groupBy(sources, (source) => source.agent)) {
      const hookFormat = DIALECTS.find(({ id }) => id === agent)?.hook?.installation?.format;
      const reading = readingOf(own, { minimum, hookFormat });
      if (reading) readings.set(agent, reading);
    }
    return readings;
  }
}
