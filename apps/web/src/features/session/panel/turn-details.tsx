import type { Turn } from '@burnwhy/contract';
import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCompact, formatCount, formatUsdEach } from '../../../format/numbers';
import { modelLabel } from '../../../identity/names';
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
  idle: 'The cache expired during a pause.',
  'model-switch': 'The model changed, and the cache did not carry over.',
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
        <section aria-label="Red flags of this turn">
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
        title="What it paid for"
        parts={charges}
        format={formatUsdEach}
        palette={palette}
      />
      <Breakdown
        title="What its context held"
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
    usage?.speed === 'fast' && 'Fast mode',
    usage?.effort && `Effort: ${usage.effort}`,
  ];
  const steps = [
    { label: 'Previous turn', hint: '←', Icon: ChevronLeft, to: state.stepFrom(-1) },
    { label: 'Next turn', hint: '→', Icon: ChevronRight, to: state.stepFrom(1) },
    { label: 'Close the turn', hint: 'Esc', Icon: X, to: null },
  ];
  return (
    <header className={styles.heading}>
      <div>
        <h2 aria-live="polite" aria-atomic>
          Turn {formatCount(number)} <span>of {formatCount(state.thread.turns.length)}</span>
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
    Cost: inherited ? 'Inherited' : formatUsdEach(usd),
    Output: formatCompact(usage.output),
    Reasoning: formatCompact(usage.reasoning ?? null),
    'Fresh input': formatCompact(usage.input),
    'Cache read': formatCompact(usage.cacheRead),
    'Cache write': formatCompact(usage.cacheWrite),
  };
  return (
    <section aria-label="Usage">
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
          It was copied from another session or thread, and is billed there.
        </p>
      )}
      {usage.estimated && <p className={styles.quiet}>These tokens are estimated from sizes.</p>}
      {rebuild && (
        <Notice tone="caution">
          {formatCompact(rebuild.tokens)} tokens missed the cache, for {formatUsdEach(rebuild.usd)}{' '}
          extra. {REBUILD_REASONS[rebuild.reason] ?? 'The transcript does not say why.'}
        </Notice>
      )}
    </section>
  );
}
