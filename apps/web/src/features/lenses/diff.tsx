import { t } from '@burnwhy/messages';
import { type DiffLine, inert } from '@burnwhy/sessions';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../format/numbers';
import { Button } from '../../ui/button';
import { type MarkedLine, splitRowsOf, unifiedLinesOf } from './diff-rows';
import styles from './diff.module.css';

const FIRST_LINES = 80;
const MORE_LINES = 1000;

const TAGS = { '+': 'ins', '-': 'del', ' ': 'div', '@': 'div' } as const;

function Line({ line }: { line?: MarkedLine }): ReactNode {
  if (!line) return <div className={styles.line} data-sign="none" />;
  const { sign, text, changed } = line;
  const Tag = TAGS[sign];
  return (
    <Tag className={styles.line} data-sign={sign}>
      {text.slice(0, changed?.start)}
      {changed && <mark>{text.slice(changed.start, changed.end)}</mark>}
      {changed && text.slice(changed.end)}
    </Tag>
  );
}

function SideBySide({ lines }: { lines: DiffLine[] }): ReactNode {
  return splitRowsOf(lines).map(({ before, after }, index) =>
    before?.sign === '@' ? (
      <Line key={index} line={before} />
    ) : (
      <div key={index} className={styles.pair}>
        <Line line={before} />
        <Line line={after} />
      </div>
    ),
  );
}

interface DiffProps {
  title: ReactNode;
  /** Ends the heading. */
  action?: ReactNode;
  lines: DiffLine[];
  layout: 'unified' | 'split';
}

/** One change to one file. An edit does not say where in its file it is, so lines have no numbers. */
export function Diff({ title, action, lines, layout }: DiffProps): ReactNode {
  const [limit, setLimit] = useState(FIRST_LINES);
  const shown = lines.slice(0, limit).map(({ sign, text }) => ({ sign, text: inert(text) }));
  const count = (sign: string): string =>
    formatCount(lines.filter((line) => line.sign === sign).length);
  return (
    <div className={styles.diff} data-layout={layout}>
      <div className={styles.heading}>
        <span className={styles.title}>{title}</span>
        {lines.length > 0 && (
          <>
            <span className={styles.added}>+{count('+')}</span>
            <span className={styles.removed}>−{count('-')}</span>
          </>
        )}
        {action}
      </div>
      {layout === 'split' ? (
        <SideBySide lines={shown} />
      ) : (
        unifiedLinesOf(shown).map((line, index) => <Line key={index} line={line} />)
      )}
      {lines.length > limit && (
        <Button
          variant="quiet"
          className={styles.more}
          onClick={() => setLimit(limit + MORE_LINES)}
        >
          {t('Show more lines ({count, number})', { count: lines.length - limit })}
        </Button>
      )}
    </div>
  );
}
