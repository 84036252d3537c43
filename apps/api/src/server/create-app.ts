import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { AlertsRoutesModule, AlertsWorkerModule } from '../alerts/alerts.module';
import { AnalysisModule } from '../analysis/analysis.module';
import { AuthModule } from '../auth/auth.module';
import { cookiePrefixOf } from '../auth/better-auth';
import { BudgetsRoutesModule } from '../budgets/budgets.module';
import { CashRoutesModule } from '../cash/cash.module';
import { ChannelsRoutesModule, ChannelsWorkerModule } from '../channels/channels.module';
import { serveDashboard } from '../dashboard/dashboard';
import { DownloadsModule } from '../downloads/downloads.module';
import { HealthModule } from '../health/health.module';
import { compressLargeReplies } from '../http/compression';
import { ErrorFilter } from '../http/error.filter';
import { readBodiesAfterGuards } from '../http/json-body';
import { serveOpenApi } from '../http/openapi';
import { answerInRequestedLanguage } from '../http/request-language';
import { logRequests } from '../http/request-log';
import { addSecurityHeaders } from '../http/security-headers';
import { ValidationPipe } from '../http/validation';
import { IngestModule } from '../ingest/ingest.module';
import { LifetimeRoutesModule, LifetimeWorkerModule } from '../lifetime/lifetime.module';
import { MetricsModule } from '../metrics/metrics.module';
import { NotesModule } from '../notes/notes.module';
import { OwnUsageModule } from '../own-usage/own-usage.module';
import { PolicyModule } from '../policy/policy.module';
import { ReportsModule } from '../reports/reports.module';
import { RollupsWorkerModule } from '../rollups/rollups.module';
import { SearchModule } from '../search/search.module';
import { SessionExportModule } from '../session-export/session-export.module';
import { SessionViewModule } from '../session-view/session-view.module';
import { SettingsRoutesModule } from '../settings/settings.module';
import { SharingModule } from '../sharing/sharing.module';
import { SpansRoutesModule, SpansWorkerModule } from '../spans/spans.module';
import { VisibilityRoutesModule } from '../visibility/visibility.module';
import { WeeklyRoutesModule, WeeklyWorkerModule } from '../weekly/weekly.module';
import { nestOptions } from './nest-options';
import { type Foundation, RootModule } from './root.module';

/** What one process does. */
export interface Duties {
  /** Serve the API and the dashboard. */
  api: boolean;
  /** Analyse sessions, and do all other work in the background. */
  worker: boolean;
}

const API_MODULES = [
  AuthModule,
  PolicyModule,
  IngestModule,
  DownloadsModule,
  ReportsModule,
  SessionViewModule,
  SessionExportModule,
  SearchModule,
  NotesModule,
  SettingsRoutesModule,
  SharingModule,
  LifetimeRoutesModule,
  VisibilityRoutesModule,
  SpansRoutesModule,
  WeeklyRoutesModule,
  ChannelsRoutesModule,
  CashRoutesModule,
  BudgetsRoutesModule,
  OwnUsageModule,
  AlertsRoutesModule,
];

const WORKER_MODULES = [
  AnalysisModule,
  LifetimeWorkerModule,
  SpansWorkerModule,
  WeeklyWorkerModule,
  ChannelsWorkerModule,
  AlertsWorkerModule,
  RollupsWorkerModule,
];

/** Time to receive a request: enough for the largest batch on a very slow line. */
const REQUEST_TIMEOUT_MS = 300_000;

export async function createApp(
  foundation: Foundation,
  duties: Duties,
): Promise<NestFastifyApplication> {
  const { config, log, database, installation } = foundation;
  const app = await NestFactory.create<NestFastifyApplication>(
    RootModule.of(foundation, [
      HealthModule,
      MetricsModule,
      ...(duties.api ? API_MODULES : []),
      ...(duties.worker ? WORKER_MODULES : []),
    ]),
    new FastifyAdapter({ requestTimeout: REQUEST_TIMEOUT_MS, trustProxy: config.trustedProxies }),
    nestOptions(log),
  );

  logRequests(app, log);
  answerInRequestedLanguage(app);
  readBodiesAfterGuards(app);
  app.useGlobalPipes(new ValidationPipe());
  app.useGlobalFilters(new ErrorFilter(database, log));
  await addSecurityHeaders(app, installation.url);

  if (duties.api) {
    await compressLargeReplies(app);
    await serveDashboard(app, config.dashboardDir);
    serveOpenApi(app, `${cookiePrefixOf(installation)}.session_token`);
  }
  return app;
}
