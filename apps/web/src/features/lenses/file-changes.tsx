import type { CallEvent } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { changesOf, eventsOf, type FileDiff, readableInput } from '@burnwhy/sessions';
import { History } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useMemo } from 'react';
import { buttonClass } from '../../ui/button';
import { outcomeOf } from '../session/call-wording';
import { formatClock } from '../../format/times';
import { Paged } from '../replay/paged';
import { useReading } from '../replay/reading';
import { targetIn } from '../replay/targets';
import { TurnLink } from '../replay/turn-link';
import { useReveal } from '../replay/use-disclosure';
import { Verbatim } from '../replay/words';
import { fileHistoryHref } from '../search/links';
import { Diff } from './diff';
import styles from './lenses.module.css';

const identityOf = ({ thread, key }: Pick<CallEvent, 'thread' | 'key'>): string =>
  JSON.stringify([thread, key]);

interface ChangeProps {
  /** With its text, where there is one. */
  call: CallEvent;
  fingerprint: string;
  isTarget: boolean;
}

function Change({ call, fingerprint, isTarget }: ChangeProps): ReactNode {
  const { page, selection } = useReading();
  const ref = useReveal<HTMLLIElement>(isTarget);
  const change = changesOf(call).find(({ file }) => file.fingerprint === fingerprint)?.change;
  const title = (
    <span className={styles.changeTitle}>
      <strong>{call.tool}</strong>
      {formatClock(call.at, page.timeZone)}
      {change?.applied === false && (
        <em>{t('Not applied: {outcome}', { outcome: outcomeOf(call) ?? '' })}</em>
      )}
    </span>
  );
  return (
    <li ref={ref} className={styles.change} data-marked={isTarget || undefined}>
      <Diff
        title={title}
        action={<TurnLink thread={call.thread} turn={call.turn} />}
        lines={change?.lines ?? []}
        layout={selection.layout}
      />
      {call.text !== null && !change?.lines && (
        <Verbatim label={t('Input')} text={readableInput(call.text)} />
      )}
    </li>
  );
}

/** The edits of one file. Only these have their text fetched. */
export function FileChanges({ file, name }: { file: FileDiff; name: string }): ReactNode {
  const { page, selection } = useReading();
  const calls = useMemo(() => {
    const wanted = new Set(file.changes.map(identityOf));
    return eventsOf(page.view)
      .filter((event) => event.kind === 'call')
      .filter((call) => wanted.has(identityOf(call)))
      .sort((left, right) => left.at - right.at);
  }, [page.view, file]);
  const target = targetIn(calls, selection);
  return (
    <div className={styles.changes}>
      <div className={styles.path}>
        <h3>{name}</h3>
        {file.path !== null && (
          <Link href={fileHistoryHref(file.path)} prefetch={false} className={buttonClass('quiet')}>
            <History size={14} /> {t('File history')}
          </Link>
        )}
      </div>
      <Paged
        label={t('Edits')}
        items={calls}
        pageSize={15}
        target={target}
        refsOf={(call) => [call]}
      >
        {(call, texts) => (
          <Change
            key={identityOf(call)}
            call={{ ...call, text: texts.of(call)?.text ?? null }}
            fingerprint={file.fingerprint}
            isTarget={call === target}
          />
        )}
      </Paged>
    </div>
  );
}
