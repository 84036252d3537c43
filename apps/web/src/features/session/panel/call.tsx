import type { CallEvent, ResultView } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { charCount } from '../../../format/counts';
import { formatUsdEach, UNKNOWN } from '../../../format/numbers';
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
    [t('Took')]: formatMs(durationMs),
    [truncated ? t('Result, truncated') : t('Result')]: chars === null ? UNKNOWN : charCount(chars),
    [t('Carrying')]: carrying
      ? t('{cost} in {count, plural, one {# turn} other {# turns}}', {
          cost: formatUsdEach(carrying.usd),
          count: carrying.requests,
        })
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
