import { daySchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import clsx from 'clsx';
import { CalendarDays, ChevronDown } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { useTeam } from '../api/team';
import { formatPeriod } from '../format/dates';
import { useShortcuts } from '../keyboard/use-shortcuts';
import { Button } from '../ui/button';
import { Field, FieldRow } from '../ui/field';
import { Form } from '../ui/form';
import overlay from '../ui/overlay.module.css';
import type { ViewChange } from '../view/params';
import { PRESETS } from '../view/periods';
import { useScope, useView } from '../view/use-view';
import styles from './period-picker.module.css';

const rangeSchema = z
  .object({ from: daySchema, to: daySchema })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: t('must not be before the start') });

export function PeriodPicker(): ReactNode {
  const { today } = useTeam().status;
  const { period } = useScope();
  const [, changeView] = useView();
  const [open, setOpen] = useState(false);

  function choose(change: ViewChange): void {
    changeView(change);
    setOpen(false);
  }

  useShortcuts(
    Object.fromEntries(PRESETS.map(({ id, shortcut }) => [shortcut, () => choose({ period: id })])),
  );

  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button>
          <CalendarDays size={14} className={styles.quiet} />
          <span className="visually-hidden">{t('Period:')} </span>
          {period.label}
          <span className={styles.quiet}>{formatPeriod(period, today)}</span>
          <ChevronDown size={14} className={styles.quiet} />
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={t('Period')}
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className={clsx(overlay.float, styles.picker)}
        >
          {PRESETS.map(({ id, label, shortcut }) => (
            <button
              key={id}
              type="button"
              className={overlay.item}
              aria-current={id === period.id}
              aria-keyshortcuts={shortcut}
              onClick={() => choose({ period: id })}
            >
              {label}
              <kbd aria-hidden>{shortcut}</kbd>
            </button>
          ))}
          <Form schema={rangeSchema} onSubmit={choose}>
            {({ from, to }) => (
              <>
                <FieldRow>
                  <Field
                    type="date"
                    name="from"
                    label={t('From')}
                    defaultValue={period.from}
                    error={from}
                  />
                  <Field
                    type="date"
                    name="to"
                    label={t('To')}
                    defaultValue={period.to}
                    error={to}
                  />
                </FieldRow>
                <Button type="submit">{t('Show this range')}</Button>
              </>
            )}
          </Form>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
