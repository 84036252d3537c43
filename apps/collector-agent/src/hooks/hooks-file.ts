import { sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { z } from 'zod';
import { CommandError, EXIT, messageOf, systemCodeOf } from '../errors';
import { writeTextFile } from '../state/json-file';

const hooksFileSchema = z.looseObject({
  hooks: z.record(z.string(), z.array(z.unknown())).optional(),
});
export type HooksFile = z.infer<typeof hooksFileSchema>;

const NEW_FILE_MODE = 0o644;

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8').trim();
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT') return '';
    throw new CommandError(
      t('{path} cannot be read: {reason}', { path, reason: messageOf(error) }),
    );
  }
}

/** A file that is missing or blank has no hooks. One that is not understood is never touched. */
export function readHooksFile(path: string): HooksFile {
  const refusal = (fault: string): CommandError =>
    new CommandError(sentences(fault, t('It was left as it is.')), EXIT.usage);
  const text = textOf(path);
  let value: unknown;
  try {
    value = JSON.parse(text || '{}');
  } catch (error) {
    const reason = messageOf(error).replace(/\s+/g, ' ');
    throw refusal(t('{path} is not valid JSON: {reason}.', { path, reason }));
  }
  const [issue] = hooksFileSchema.safeParse(value).error?.issues ?? [];
  if (issue) {
    const [field, reason] = [issue.path.join('.'), issue.message];
    throw refusal(t('{path} is of another shape at "{field}": {reason}.', { path, field, reason }));
  }
  // Not the parser's copy, which has its fields in another order.
  return value as HooksFile;
}

/** Keeps the file's indentation and mode, and a link to it a link. */
export function writeHooksFile(path: string, content: HooksFile): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  const indentation = /^[ \t]+(?=")/m.exec(textOf(path))?.[0] ?? 2;
  const text = `${JSON.stringify(content, null, indentation)}\n`;
  writeTextFile(stats ? realpathSync(path) : path, text, stats?.mode ?? NEW_FILE_MODE);
}
