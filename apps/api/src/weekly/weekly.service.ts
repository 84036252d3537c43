import {
  type AnyReport,
  type DigestQuery,
  type HistoryQuery,
  type Period,
  type ReportHistory,
  type ReportQuery,
  weekBefore,
  weekOf,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Injectable, NotFoundException, UnprocessableEntityException } from '@nestjs/common';
import { ReposService } from '../reports/repos/repos.service';
import { SettingsService } from '../settings/settings.service';
import { VisibilityService } from '../visibility/visibility.service';
import { AreaSplitter } from './areas/area-splitter';
import { AreasRepository } from './areas/areas.repository';
import { ReportCompiler } from './figures/report-compiler';
import { KeptReportsRepository } from './kept-reports.repository';

/** Reports on demand, for any week. */
@Injectable()
export class WeeklyService {
  constructor(
    private readonly compiler: ReportCompiler,
    private readonly splitter: AreaSplitter,
    private readonly areas: AreasRepository,
    private readonly keptReports: KeptReportsRepository,
    private readonly repos: ReposService,
    private readonly settings: SettingsService,
    private readonly visibility: VisibilityService,
  ) {}

  async digest(query: DigestQuery): Promise<AnyReport> {
    const week = await this.weekIn(query);
    return query.version === 'kept' ? this.kept({}, week) : this.compiler.digest(week);
  }

  async report(repoId: string, query: ReportQuery): Promise<AnyReport> {
    const { area } = query;
    const repo = (await this.repos.list()).repos.find(({ id }) => id === repoId)?.name;
    if (!repo)
      throw new NotFoundException(t('No repository has this id. /api/v1/repos lists them.'));

    const week = await this.weekIn(query);
    if (query.version === 'kept') return this.kept({ repo, area }, week);

    const split = await this.splitter.split(repo, week);
    if (area === undefined) return this.compiler.ofRepo(repo, week, split);

    const shown = split?.areas.find(({ name }) => name === area);
    if (shown) return this.compiler.ofArea(repo, week, shown);
    if ((await this.areas.list(repo)).some(({ name }) => name === area)) {
      throw new UnprocessableEntityException(
        t(
          'Too few people worked in this area, or outside it, in this week or the one before, so the figures could point to someone.',
        ),
      );
    }
    throw new NotFoundException(t('This repository has no area named "{area}".', { area }));
  }

  async history(query: HistoryQuery): Promise<ReportHistory> {
    return this.keptReports.history(query, await this.minimumGroupSize());
  }

  private async kept(
    subject: Pick<HistoryQuery, 'repo' | 'area'>,
    week: Period,
  ): Promise<AnyReport> {
    const report = await this.keptReports.find(subject, week.from, await this.minimumGroupSize());
    if (!report)
      throw new NotFoundException(
        t('No report is kept for the week of {week}.', { week: week.from }),
      );
    return report;
  }

  private async weekIn({ week }: DigestQuery): Promise<Period> {
    return week ? weekOf(week) : weekBefore((await this.settings.today()).today);
  }

  private async minimumGroupSize(): Promise<number> {
    return (await this.visibility.current()).minimumGroupSize ?? 0;
  }
}
