import { counted } from '@burnwhy/contract';
import type { Comparison } from '@burnwhy/sessions';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { UNKNOWN } from '../../format/numbers';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/states';
import { fileHistoryHref } from '../search/links';
import { ContrastTable } from './contrast-table';
import styles from './contrast.module.css';

type File = Comparison['files'][number];

function Use({ use }: { use: File['a'] }): ReactNode {
  if (!use) return <td className={styles.quiet}>{UNKNOWN}</td>;
  if (use.edits === 0) return <td className={styles.quiet}>{counted(use.reads, 'read')}</td>;
  return <td>{counted(use.edits, 'edit')}</td>;
}

function touchedBy({ a, b }: File): string {
  if (a && b) return 'Both';
  return a ? 'Only A' : 'Only B';
}

export function FilesCard({ files }: { files: File[] }): ReactNode {
  return (
    <Card flush title="Files" hint="The most edited come first. Each leads to its history.">
      {files.length === 0 ? (
        <Empty title="Neither session touched a file whose path is known" />
      ) : (
        <ContrastTable heading="File" last="In" rows={files} few={12}>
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
