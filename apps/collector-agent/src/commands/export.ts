import { inEnglish } from '@burnwhy/messages';
import {
  exportSession,
  type ExportFormat,
  type SessionView,
  type TextAmount,
} from '@burnwhy/sessions';
import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { AnalysisOptions } from '../history/choose-session';
import { openSession } from '../investigation/open-session';
import { print } from '../terminal/output';

export interface ExportOptions extends AnalysisOptions {
  format?: ExportFormat;
  text: TextAmount;
  output?: string;
  json?: boolean;
}

const BY_EXTENSION: Partial<Record<string, ExportFormat>> = {
  '.html': 'html',
  '.htm': 'html',
  '.json': 'json',
};

export function exportCommand(name: string | undefined, options: ExportOptions): void {
  const { text, output, json } = options;
  const implied = json ? 'json' : BY_EXTENSION[extname(output ?? '').toLowerCase()];
  const format = options.format ?? implied ?? 'markdown';
  const open = (): SessionView => openSession(name, options, text);
  const document = exportSession(format === 'json' ? inEnglish(open) : open(), { format, text });
  if (output === undefined) print(document);
  else writeFileSync(output, `${document}\n`, { mode: 0o600 });
}
