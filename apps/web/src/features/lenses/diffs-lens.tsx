import { t, tAs } from '@burnwhy/messages';
import { diffsLens, type FileDiff } from '@burnwhy/sessions';
import { FilePenLine } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { editCount } from '../../format/counts';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { Segments } from '../../ui/segments';
import { Empty } from '../../ui/states';
import { Reader, type TabProps, useReading } from '../replay/reading';
import { targetIn } from '../replay/targets';
import { useFileNames } from '../session/use-file-names';
import { FileChanges } from './file-changes';
import styles from './lenses.module.css';

const LAYOUTS = [
  ['unified', t('Unified')],
  ['split', tAs('diff', 'Side by side')],
] as const;

interface FileButtonProps {
  file: FileDiff;
  path: string;
  isShown: boolean;
}

function FileButton({ file, path, isShown }: FileButtonProps): ReactNode {
  const { select } = useReading();
  const nameStart = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return (
    <button
      {...ROW_STOP}
      type="button"
      title={path}
      aria-current={isShown}
      onClick={() => select({ file: file.fingerprint, turn: null, item: null })}
    >
      <strong>{path.slice(nameStart)}</strong>
      <span>{editCount(file.changes.length)}</span>
      <small>{path.slice(0, nameStart)}</small>
    </button>
  );
}

function Files(): ReactNode {
  const { id, page, selection, select } = useReading();
  const nameOf = useFileNames(id, page.view);
  const files = useMemo(() => diffsLens(page.view), [page.view]);
  const shown =
    files.find(({ fingerprint }) => fingerprint === selection.file) ??
    files.find(({ changes }) => targetIn(changes, selection)) ??
    files[0];
  const layouts = shown && page.hasText && (
    <Segments label={t('Layout')}>
      {LAYOUTS.map(([layout, label]) => (
        <button
          key={layout}
          type="button"
          aria-pressed={layout === selection.layout}
          onClick={() => select({ layout })}
        >
          {label}
        </button>
      ))}
    </Segments>
  );
  return (
    <Card
      title={t('Diffs')}
      hint={t("Each file's edits, in the order they were made.")}
      action={layouts}
    >
      {shown ? (
        <div className={styles.diffs}>
          <nav aria-label={t('Edited files')} className={styles.files}>
            {files.map((file) => (
              <FileButton
                key={file.fingerprint}
                file={file}
                path={nameOf(file)}
                isShown={file === shown}
              />
            ))}
          </nav>
          <FileChanges key={shown.fingerprint} file={shown} name={nameOf(shown)} />
        </div>
      ) : (
        <Empty icon={FilePenLine} title={t('This session edited no file')} />
      )}
    </Card>
  );
}

export function DiffsLens(props: TabProps): ReactNode {
  return (
    <Reader {...props}>
      <Files />
    </Reader>
  );
}
