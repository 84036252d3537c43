import type { CallEvent, ResultView } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { formatCompact, formatUsdEach, plural, UNKNOWN } from '../../../format/numbers';
import { Swatch } from '../../../ui/figures';
import { readableStart } from '../call-input';
import { formatMs } from '../../../format/times';
import { outcomeOf, subjectOf } from '../call-wording';
import type { Texts } from '../use-texts';
import styles from './events.module.css';
import { Excerpt } from './excerpt';

interface CallProps {
  id: string;
  call: CallEvent;
  texts: Texts;
  color: string;
}

export function Call({ id, call, texts, color }: CallProps): ReactNode {
  const { tool, thread, result, failed } = call;
  const outcome = outcomeOf(call);
  const subject = subjectOf(call);
  return (
    <>
      <div className={styles.head}>
        <Swatch color={color} />
        <strong>{tool}</strong>
        {outcome && (
          <span className={styles.outcome} data-failed={failed}>
            {outcome}
          </span>
        )}
      </div>
      {!texts.of(call) && subject && <code className={styles.subject}>{subject}</code>}
      <Excerpt id={id} of={call} texts={texts} kind="input" format={readableStart} />
      {result && <Excerpt id={id} of={{ thread, key: result.key }} texts={texts} kind="output" />}
      {result && <Measures result={result} />}
    </>
  );
}

function Measures({ result }: { result: ResultView }): ReactNode {
  const { durationMs, chars, truncated, carrying } = result;
  const measures = {
    Took: formatMs(durationMs),
    [truncated ? 'Result, truncated' : 'Result']:
      chars === null ? UNKNOWN : `${formatCompact(chars)} chars`,
    Carrying: carrying
      ? `${formatUsdEach(carrying.usd)} in ${plural(carrying.requests, 'turn')}`
      : UNKNOWN,
  };
  return (
    <dl className={styles.measures}>
      {Object.entries(measures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
