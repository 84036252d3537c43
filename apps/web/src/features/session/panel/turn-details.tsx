import type { Turn } from '@burnwhy/contract';
import { sentences } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCompact, formatUsdEach } from '../../../format/numbers';
import { modelLabel } from '../../../identity/names';
import { rich } from '../../../language/rich';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { DismissButton } from '../../flags/dismiss-button';
import { FlagItem } from '../../flags/flag-item';
import { formatTimeOfDay } from '../../../format/times';
import { notableRebuild, spans } from '../threads';
import type { TimelineState } from '../timeline/use-timeline';
import { Breakdown } from './breakdown';
import styles from './panel.module.css';
import { TurnEvents } from './turn-events';

interface TurnProps {
  turn: Turn;
  state: TimelineState;
}

const REBUILD_REASONS: Partial<Record<string, string>> = {
  idle: t('The cache expired during a pause.'),
  'model-switch': t('The model changed, and the cache did not carry over.'),
};

export function TurnDetails({ turn, state }: TurnProps): ReactNode {
  const { id, page, thread, palette } = state;
  const flags = thread.flags.filter((flag) => spans(flag, turn));
  const charges = turn.charges.map((charge) => ({ ...charge, value: charge.usd }));
  const context = turn.context.map((part) => ({ ...part, value: part.tokens }));
  return (
    <>
      <Heading turn={turn} state={state} />
      {flags.length > 0 && (
        <section aria-label={t('Red flags of this turn')}>
          {flags.map((flag) => (
            <FlagItem
              key={flag.key}
              flag={flag}
              action={page.sharing?.owner.isViewer && <DismissButton session={id} flag={flag} />}
            />
          ))}
        </section>
      )}
      <Usage turn={turn} />
      <TurnEvents key={`${thread.id} ${turn.number}`} turn={turn} state={state} />
      <Breakdown
        title={t('What it paid for')}
        parts={charges}
        format={formatUsdEach}
        palette={palette}
      />
      <Breakdown
        title={t('What its context held')}
        parts={context}
        format={formatCompact}
        palette={palette}
      />
    </>
  );
}

function Heading({ turn, state }: TurnProps): ReactNode {
  const { number, at, model, usage } = turn;
  const facts = [
    formatTimeOfDay(at, state.page.timeZone),
    model && modelLabel(model),
    usage?.speed === 'fast' && t('Fast mode'),
    usage?.effort && t('Effort: {effort}', { effort: usage.effort }),
  ];
  const steps = [
    { label: t('Previous turn'), hint: '←', Icon: ChevronLeft, to: state.stepFrom(-1) },
    { label: t('Next turn'), hint: '→', Icon: ChevronRight, to: state.stepFrom(1) },
    { label: t('Close the turn'), hint: 'Esc', Icon: X, to: null },
  ];
  return (
    <header className={styles.heading}>
      <div>
        <h2 aria-live="polite" aria-atomic>
          {rich('Turn {turn, number} <quiet>of {total, number}</quiet>', {
            turn: number,
            total: state.thread.turns.length,
            quiet: (text) => <span>{text}</span>,
          })}
        </h2>
        <p className={styles.quiet}>{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {steps.map(({ label, hint, Icon, to }) => (
        <Button
          key={label}
          variant="icon"
          aria-label={label}
          title={`${label} (${hint})`}
          aria-disabled={to === undefined}
          onClick={() => to !== undefined && state.select(to, to ? 'replace' : 'push')}
        >
          <Icon size={16} />
        </Button>
      ))}
    </header>
  );
}

function Usage({ turn }: { turn: Turn }): ReactNode {
  const { usage, usd, inherited } = turn;
  const rebuild = notableRebuild(turn);
  if (!usage) return null;
  const figures = {
    [t('Cost')]: inherited ? t('Inherited') : formatUsdEach(usd),
    [t('Output')]: formatCompact(usage.output),
    [t('Reasoning')]: formatCompact(usage.reasoning ?? null),
    [t('Fresh input')]: formatCompact(usage.input),
    [tAs('short', 'Cache read')]: formatCompact(usage.cacheRead),
    [tAs('short', 'Cache write')]: formatCompact(usage.cacheWrite),
  };
  return (
    <section aria-label={t('Usage')}>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {inherited && (
        <p className={styles.quiet}>
          {t('It was copied from another session or thread, and is billed there.')}
        </p>
      )}
      {usage.estimated && (
        <p className={styles.quiet}>{t('These tokens are estimated from sizes.')}</p>
      )}
      {rebuild && (
        <Notice tone="caution">
          {sentences(
            t('{amount} tokens missed the cache, for {cost} extra.', {
              amount: formatCompact(rebuild.tokens),
              cost: formatUsdEach(rebuild.usd),
            }),
            REBUILD_REASONS[rebuild.reason] ?? t('The transcript does not say why.'),
          )}
        </Notice>
      )}
    </section>
  );
}
