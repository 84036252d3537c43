import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatUsd, formatUsdChange } from '../format/numbers';
import { ROW_STOP } from '../keyboard/rows';
import { type Span, waterfallOf } from './waterfall-steps';
import styles from './waterfall.module.css';

export interface WaterfallStep {
  id: string;
  label: string;
  detail: string;
  usd: number;
  /** Wraps the row in its link. */
  link: (props: typeof ROW_STOP & { className?: string; children: ReactNode }) => ReactNode;
}

interface Total {
  label: string;
  detail: string;
  usd: number;
}

interface WaterfallProps {
  label: string;
  start: Total;
  steps: WaterfallStep[];
  end: Total;
}

/** The way from one total to another. It runs down the page, so that each step has its sentence. */
export function Waterfall({ label, start, steps, end }: WaterfallProps): ReactNode {
  const spans = waterfallOf(steps.map(({ usd }) => usd));
  const origin = { from: spans.net.from, to: spans.net.from };
  const finish = { from: spans.net.to, to: spans.net.to };
  return (
    <ol aria-label={label} className={styles.waterfall}>
      <li className={styles.total}>
        <div className={styles.row}>
          <Cells {...start} span={origin} tone="start" value={formatUsd(start.usd)} />
        </div>
      </li>
      {steps.map(({ id, link, ...step }, index) => {
        const cells = (
          <Cells
            {...step}
            span={spans.steps[index] ?? origin}
            tone={step.usd > 0 ? 'rise' : 'fall'}
            value={formatUsdChange(step.usd)}
          />
        );
        return <li key={id}>{link({ ...ROW_STOP, className: styles.row, children: cells })}</li>;
      })}
      <li className={styles.net}>
        <div className={styles.row}>
          <Cells
            label={t('Net change')}
            span={spans.net}
            tone="net"
            value={formatUsdChange(end.usd - start.usd)}
          />
        </div>
      </li>
      <li className={styles.total}>
        <div className={styles.row}>
          <Cells {...end} span={finish} tone="end" value={formatUsd(end.usd)} />
        </div>
      </li>
    </ol>
  );
}

interface CellsProps {
  label: string;
  detail?: string;
  span: Span;
  tone: 'start' | 'rise' | 'fall' | 'net' | 'end';
  value: string;
}

function Cells({ label, detail, span: { from, to }, tone, value }: CellsProps): ReactNode {
  const percent = (share: number): string => `${share * 100}%`;
  const bar = { left: percent(Math.min(from, to)), width: percent(Math.abs(to - from)) };
  return (
    <>
      <span className={styles.text}>
        <strong>{label}</strong> <small>{detail}</small>
      </span>
      <span className={styles.track} data-tone={tone}>
        {tone !== 'start' && (
          <span className={styles.above} style={{ left: percent(tone === 'net' ? to : from) }} />
        )}
        {tone !== 'end' && <span className={styles.below} style={{ left: percent(to) }} />}
        <span className={styles.bar} style={bar} />
      </span>
      <span className={styles.value}>{value}</span>
    </>
  );
}
