import { t, tAs } from '@burnwhy/messages';
import type { Comparison } from '@burnwhy/sessions';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { editCount } from '../../format/counts';
import { UNKNOWN } from '../../format/numbers';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/states';
import { fileHistoryHref } from '../search/links';
import { ContrastTable } from './contrast-table';
import styles from './contrast.module.css';

type File = Comparison['files'][number];

function Use({ use }: { use: File['a'] }): ReactNode {
  if (!use) return <td className={styles.quiet}>{UNKNOWN}</td>;
  if (use.edits === 0)
    return (
      <td className={styles.quiet}>
        {t('{count, plural, one {# read} other {# reads}}', { count: use.reads })}
      </td>
    );
  return <td>{editCount(use.edits)}</td>;
}

function touchedBy({ a, b }: File): string {
  if (a && b) return t('Both');
  return a ? t('Only A') : t('Only B');
}

export function FilesCard({ files }: { files: File[] }): ReactNode {
  return (
    <Card
      flush
      title={t('Files')}
      hint={t('The most edited come first. Each leads to its history.')}
    >
      {files.length === 0 ? (
        <Empty title={t('Neither session touched a file whose path is known')} />
      ) : (
        <ContrastTable heading={t('File')} last={tAs('which sessions', 'In')} rows={files} few={12}>
          {(file) => (
            <>
              <th scope="row">
                <Link href={fileHistoryHref(file.name)} prefetch={false} className={styles.path}>
                  {file.name}
                </Link>
              </th>
              <Use use={file.a} />
              <Use use={file.b} />
              <td className={styles.quiet}>{touchedBy(file)}</td>
            </>
          )}
        </ContrastTable>
      )}
    </Card>
  );
}
