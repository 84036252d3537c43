import { addDays, topicLabel } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { ChevronLeft, ChevronRight, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { Button, buttonClass } from '../../ui/button';
import { Select } from '../../ui/select';
import { addressOfEdition, type Edition } from './api';
import type { Subject } from './subjects';
import { useChoice } from './use-choice';
import styles from './weekly.module.css';

const DOWNLOADS = [
  { format: 'markdown', label: 'Markdown', extension: 'md' },
  { format: 'html', label: 'HTML', extension: 'html' },
  { format: 'json', label: 'JSON', extension: 'json' },
] as const;

export function Controls({
  subjects,
  edition,
}: {
  subjects: Subject[];
  edition: Edition;
}): ReactNode {
  const [, choose] = useChoice();
  const { topic } = edition.subject;
  const fileName = `${topicLabel(topic)} ${edition.week}`.replace(/[^\p{L}\p{N}]+/gu, '-');

  function chooseTopic(chosen: string): void {
    const subject = subjects.find((one) => one.topic === chosen);
    choose({ repo: subject?.repo?.name ?? null, area: subject?.area ?? null });
  }

  return (
    <div className={styles.controls}>
      <Select
        aria-label={t('Report')}
        options={subjects.map((one) => ({ value: one.topic, label: topicLabel(one.topic) }))}
        value={topic}
        onChange={({ target }) => chooseTopic(target.value)}
      />
      <WeekPicker />
      <div className={styles.files}>
        {DOWNLOADS.map(({ format, label, extension }) => (
          <a
            key={format}
            href={addressOfEdition(edition, format)}
            download={`${fileName}.${extension}`}
            className={buttonClass('quiet')}
          >
            <Download size={14} /> {label}
          </a>
        ))}
        <a
          href={addressOfEdition(edition, 'html')}
          target="_blank"
          className={buttonClass('outline')}
        >
          <Printer size={14} /> {t('Print view')}
        </a>
      </div>
    </div>
  );
}

function WeekPicker(): ReactNode {
  const { today, history } = useTeam().status;
  const [{ week }, choose] = useChoice();
  return (
    <div className={styles.week}>
      <Button
        variant="icon"
        aria-label={t('Week before')}
        disabled={!history || week.from <= history.from}
        onClick={() => choose({ week: addDays(week.from, -7) })}
      >
        <ChevronLeft size={16} />
      </Button>
      <WeekInput />
      <Button
        variant="icon"
        aria-label={t('Week after')}
        disabled={week.to >= today}
        onClick={() => choose({ week: addDays(week.from, 7) })}
      >
        <ChevronRight size={16} />
      </Button>
    </div>
  );
}

/** It keeps the day that was typed: snapping to Monday would fight the typist. */
function WeekInput(): ReactNode {
  const { today } = useTeam().status;
  const [{ week, day }, choose] = useChoice();
  return (
    <input
      type="date"
      aria-label={t('A day of the week to show')}
      max={today}
      value={day ?? week.from}
      onChange={({ target }) => choose({ week: target.value })}
    />
  );
}
