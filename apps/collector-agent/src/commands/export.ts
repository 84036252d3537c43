import { inEnglish, t } from '@burnwhy/messages';
import {
  exportSession,
  type ExportFormat,
  type SessionView,
  type TextAmount,
} from '@burnwhy/sessions';
import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { CommandError, EXIT } from '../errors';
import { chooseSession, type AnalysisOptions } from '../history/choose-session';
import type { History } from '../history/history';
import { readSession } from '../investigation/open-session';
import { print } from '../terminal/output';

export interface ExportOptions extends AnalysisOptions {
  format?: ExportFormat;
  text: TextAmount;
  output?: string;
  json?: boolean;
}

const OWNER_ONLY = 0o600;

const BY_EXTENSION: Partial<Record<string, ExportFormat>> = {
  '.html': 'html',
  '.htm': 'html',
  '.json': 'json',
};

function identityOf(path: string): string | undefined {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  return file && `${file.dev} ${file.ino}`;
}

/** Under any name, such as a link's. */
function isTranscript(path: string, { sessions }: History): boolean {
  const identity = identityOf(path);
  const sources = sessions.flatMap((local) => local.sources);
  return (
    identity !== undefined && sources.some(({ source }) => identityOf(source.path) === identity)
  );
}

function writePrivately(path: string, text: string): void {
  // The mode that is given in writing holds only for a new file.
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) chmodSync(path, OWNER_ONLY);
  writeFileSync(path, text, { mode: OWNER_ONLY });
}

export function exportCommand(name: string | undefined, options: ExportOptions): void {
  const { text, output, json } = options;
  const implied = json ? 'json' : BY_EXTENSION[extname(output ?? '').toLowerCase()];
  const format = options.format ?? implied ?? 'markdown';
  const { history, chosen } = chooseSession(name, options);
  if (output !== undefined && isTranscript(output, history)) {
    throw new CommandError(
      t('{output} is a transcript, which the export would overwrite. Name another file.', {
        output,
      }),
      EXIT.usage,
    );
  }
  const open = (): SessionView => readSession(chosen, history, text);
  const document = exportSession(format === 'json' ? inEnglish(open) : open(), { format, text });
  if (output === undefined) print(document);
  else writePrivately(output, `${document}\n`);
}
