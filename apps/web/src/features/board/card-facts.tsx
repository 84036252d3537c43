import { type BoardCard, FLAG_KINDS, groupsOf, lastOf, severitySchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatCompact, formatCount, UNKNOWN } from '../../format/numbers';
import { Cost } from '../../ui/figures';
import { FlagIcon } from '../flags/flag-icon';
import { flagHref } from '../session/links';
import styles from './session-card.module.css';

interface Props {
  card: BoardCard;
}

const ACTION_LABELS = {
  call: t('Tool'),
  thinking: t('Thinking'),
  reply: t('Said'),
  error: t('API error'),
  interrupted: t('Interrupted'),
};

export function CardAction({ card: { action, directory } }: Props): ReactNode {
  if (!action) return null;
  const { kind, tool, text } = action;
  const isInside = directory !== null && text?.startsWith(`${directory}/`);
  const shown = isInside ? text?.slice(directory.length + 1) : text;
  return (
    <div className={styles.action}>
      <p title={text ?? undefined}>
        <b>{tool ?? ACTION_LABELS[kind]}</b> {kind === 'call' ? <code>{shown}</code> : shown}
      </p>
    </div>
  );
}

function CostSoFar({ card: { analysis } }: Props): ReactNode {
  const isKnown = analysis && (analysis.isCurrent || analysis.total.requests > 0);
  if (!isKnown) return <span className={styles.pending}>{t('Counting…')}</span>;
  const { total, isCurrent } = analysis;
  return (
    <span title={isCurrent ? undefined : t('Its latest requests are still being counted.')}>
      {!isCurrent && total.usd !== null && '≥ '}
      <Cost {...total} />
    </span>
  );
}

export function CardFigures({ card }: Props): ReactNode {
  const { context, editedFiles, hasTranscript, model } = card;
  if (!hasTranscript) return null;
  return (
    <dl className={styles.figures}>
      <div>
        <dt>{t('Cost so far')}</dt>
        <dd>
          <CostSoFar card={card} />
        </dd>
      </div>
      <div title={model ?? undefined}>
        <dt>{t('Context')}</dt>
        <dd>
          {context ? formatCompact(context.tokens) : UNKNOWN}
          {context?.window ? <small> / {formatCompact(context.window)}</small> : null}
        </dd>
      </div>
      <div title={editedFiles.join('\n')}>
        <dt>{t('Files edited')}</dt>
        <dd>{formatCount(editedFiles.length)}</dd>
      </div>
    </dl>
  );
}

/** One chip for each kind, which leads to its latest incident. */
export function CardFlags({ card: { id, analysis } }: Props): ReactNode {
  const kinds = groupsOf(analysis?.flags ?? [], ({ kind }) => kind);
  if (kinds.length === 0) return null;
  return (
    <ul className={styles.flags} aria-label={t('Red flags')}>
      {kinds.map((flags) => {
        const latest = lastOf(flags);
        const { title, meaning } = FLAG_KINDS[latest.kind];
        const worst = severitySchema.options.findLast((one) =>
          flags.some(({ severity }) => severity === one),
        );
        return (
          <li key={latest.kind}>
            <Link href={flagHref(id, latest)} prefetch={false} draggable={false} title={meaning}>
              <FlagIcon kind={latest.kind} severity={worst} />
              {title}
              {flags.length > 1 && ` ×${formatCount(flags.length)}`}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
