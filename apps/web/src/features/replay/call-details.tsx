import type { CallEvent } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { changesOf, readableInput } from '@burnwhy/sessions';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatUsd } from '../../format/numbers';
import { Notice } from '../../ui/notice';
import { Loading } from '../../ui/states';
import { Diff } from '../lenses/diff';
import { sessionHref } from '../session/links';
import { useTexts } from '../session/use-texts';
import { formatClock, formatMs } from '../../format/times';
import { useReading } from './reading';
import styles from './row.module.css';
import { Verbatim, Words } from './words';

const RESULT_CHARS = 20_000;

function Input({ call, text }: { call: CallEvent; text: string }): ReactNode {
  // A command that holds a patch does other things too, so it is shown as it was written.
  const changes = call.category === 'edit' ? changesOf({ ...call, text }) : [];
  if (changes.length === 0 || changes.some(({ change }) => change.lines === null)) {
    const input = readableInput(text);
    return input !== '' && <Verbatim label={t('Input')} text={input} />;
  }
  return changes.map(({ file, change }) => (
    <Diff key={file.fingerprint} title={file.path} lines={change.lines ?? []} layout="unified" />
  ));
}

function Facts({ call }: { call: CallEvent }): ReactNode {
  const { id, page } = useReading();
  const { chars = null, durationMs = null, carrying } = call.result ?? {};
  const spawned = page.view.threads.filter(
    ({ spawnedBy }) => spawnedBy?.thread === call.thread && spawnedBy.turn === call.turn,
  );
  return (
    <p className={styles.facts}>
      <span>{formatClock(call.at, page.timeZone)}</span>
      {durationMs !== null && (
        <span>{t('Took {duration}', { duration: formatMs(durationMs) })}</span>
      )}
      {chars !== null && (
        <span>
          {t('Returned {count, plural, one {# character} other {# characters}}', { count: chars })}
        </span>
      )}
      {carrying && carrying.usd !== null && (
        <span>
          {t('Cost {cost} to carry through {count, plural, one {# request} other {# requests}}', {
            cost: formatUsd(carrying.usd),
            count: carrying.requests,
          })}
        </span>
      )}
      {call.category === 'subagent' &&
        spawned.map(({ id: thread, subagent }) => (
          <Link key={thread} href={sessionHref(id, { view: 'replay', thread })} prefetch={false}>
            {subagent
              ? t('Replay the subagent {name}', { name: subagent })
              : t('Replay the subagent')}
          </Link>
        ))}
    </p>
  );
}

/** An open call: its whole input, its result and what it cost. */
export function CallDetails({ call }: { call: CallEvent }): ReactNode {
  const { id } = useReading();
  const resultRef = call.result && { thread: call.thread, key: call.result.key };
  const inputs = useTexts(id, [call]);
  const results = useTexts(id, resultRef ? [resultRef] : [], RESULT_CHARS);
  if (inputs.isLoading || results.isLoading) return <Loading height={72} />;

  const error = inputs.error ?? results.error;
  const input = inputs.of(call);
  const result = resultRef && results.of(resultRef);
  return (
    <>
      {error && (
        <Notice tone="error">
          {t('The text could not be loaded. {reason}', { reason: error.message })}
        </Notice>
      )}
      {input && <Input call={call} text={input.text} />}
      {result && <Words of={resultRef} start={result} look="output" />}
      <Facts call={call} />
    </>
  );
}
