import { t } from '@burnwhy/messages';
import { adviceOn, serviceReport, stateOf } from '../service/report';
import type { Check, Section } from './section';

export const serviceSection: Section = {
  id: 'service',
  title: t('Service'),
  async check(folders) {
    const report = await serviceReport(folders);
    const ifInstalled = report.enabled && report.running ? 'ok' : 'warning';
    return [
      { outcome: report.installed ? ifInstalled : 'note', message: stateOf(report) },
      ...adviceOn(report).map((message): Check => ({ outcome: 'warning', message })),
    ];
  },
};
