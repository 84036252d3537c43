import { inEnglish, t } from '@burnwhy/messages';
import {
  exportSession,
  type ExportFormat,
  type SessionView,
  type TextAmount,
} from '@burnwhy/sessions';
import { chmodSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { CommandError, EXIT, systemCodeOf } from '../errors';
import { chooseSession, type AnalysisOptions } from '../history/choose-session';
import type { History } from '../history/history';
import { readSession } from '../investigation/open-session';
import { findStores, sourcesOf } from '../machine/stores';
import { print } from '../terminal/output';

export interface ExportOptions extends AnalysisOptions {
  format?: ExportFormat;
  text: TextAmount;
  output?: string;
  json?: boolean;
}

const OWNER_ONLY = 0o600;
const WRONG_TARGET = ['ENOENT', 'EISDIR', 'ENOTDIR'];

const BY_EXTENSION: Partial<Record<string, ExportFormat>> = {
  '.html': 'html',
  '.htm': 'html',
  '.json': 'json',
};

function identityOf(path: string): string | undefined {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  return file && `${file.dev} ${file.ino}`;
}

/** Under any name, such as a link's. No export is JSON lines, so such a file is one wherever it lies. */
function isTranscript(path: string, { stores }: History): boolean {
  const identity = identityOf(path);
  if (identity === undefined) return false;
  if (/\.jsonl(\.zst)?$/i.test(realpathSync(path))) return true;
  return sourcesOf([...stores, ...findStores()]).some(
    ({ source }) => identityOf(source.path) === identity,
  );
}

function writePrivately(path: string, text: string): void {
  // The mode that is given in writing holds only for a new file.
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) chmodSync(path, OWNER_ONLY);
  writeFileSync(path, text, { mode: OWNER_ONLY });
}

function save(document: string, output: string, history: History): void {
  try {
    if (isTranscript(output, history)) {
      throw new CommandError(
        t('{output} is a transcript, which the export would overwrite. Name another file.', {
          output,
        }),
        EXIT.usage,
      );
    }
    writePrivately(output, document);
  } catch (error) {
    if (!WRONG_TARGET.includes(systemCodeOf(error) ?? '')) throw error;
    throw new CommandError(
      t('Cannot write to "{output}". Name a file in a folder that exists.', { output }),
      EXIT.usage,
    );
  }
}

export function exportCommand(name: string | undefined, options: ExportOptions): void {
  const { text, json } = options;
  const output = options.output === '-' ? undefined : options.output;
  const implied = json ? 'json' : BY_EXTENSION[extname(output ?? '').toLowerCase()];
  const format = options.format ?? implied ?? 'markdown';
  const { history, chosen } = chooseSession(name, options);
  const open = (): SessionView => readSession(chosen, history, text);
  const document = exportSession(format === 'json' ? inEnglish(open) : open(), { format, text });
  if (output === undefined) print(document);
  else save(`${document}\n`, output, history);
}
