'use client';

import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { Card } from '../../ui/card';
import { Command, Snippet } from '../../ui/command';
import { Loaded } from '../../ui/states';
import { SECTIONS } from '../settings/sections';
import { SettingsPage } from '../settings/settings-page';
import { exportStatusQuery } from './api';
import { ExportStatus } from './export-status';
import styles from './spans.module.css';
import { TestSpanCard } from './test-span';

export function SpanSettings(): ReactNode {
  return (
    <SettingsPage section={SECTIONS.spans}>
      <Cards />
    </SettingsPage>
  );
}

function Cards(): ReactNode {
  const query = useQuery(exportStatusQuery);
  const receiver = query.data?.receiver;
  const hint = receiver
    ? t('To {origin}, over {protocol}.', { origin: receiver.origin, protocol: receiver.protocol })
    : t(
        'One OpenTelemetry trace for each prompt, in Grafana Tempo, Honeycomb or any OTLP backend.',
      );
  return (
    <>
      <Card title={t('Span export')} hint={hint} flush>
        <Loaded query={query} height={110}>
          {(status) => (status.receiver ? <ExportStatus status={status} /> : <HowToTurnOn />)}
        </Loaded>
      </Card>
      {receiver && <TestSpanCard />}
      {receiver && <Backfill />}
    </>
  );
}

function HowToTurnOn(): ReactNode {
  return (
    <div className={styles.inset}>
      <p>
        {t(
          'Export is off. To turn it on, set this for the server and its workers, and restart them.',
        )}
      </p>
      <Snippet kind="setting">OTEL_EXPORTER_OTLP_ENDPOINT=https://otlp.example.com</Snippet>
      <p className={styles.quiet}>
        {t(
          'All history is then sent once, unless BURNWHY_SPANS_SINCE names a first day. Spans hold no prompts, code or commands, and people are pseudonyms unless visibility is open.',
        )}
      </p>
    </div>
  );
}

function Backfill(): ReactNode {
  const { history, today } = useTeam().status;
  return (
    <Card
      title={t('Send past days')}
      hint={t('A new receiver gets only new spans. Run this on the server to give it history too.')}
    >
      <Command>{`burnwhy-server export --from ${history?.from ?? today} --to ${today}`}</Command>
    </Card>
  );
}
