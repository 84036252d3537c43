import { LISTED_DIALECTS, type Dialect } from '@burnwhy/normalize';
import { realpathSync, statSync } from 'node:fs';
import { auditReport } from '../audit/audit-report';
import { auditText } from '../audit/audit-text';
import { CommandError, EXIT, systemCodeOf } from '../errors';
import { thisMachine } from '../machine/stores';
import { formatCount } from '../terminal/format';
import { print, printJson } from '../terminal/output';

interface AuditOptions {
  agent?: Dialect['id'];
  maxTokens?: number;
  json?: boolean;
}

export function auditContext(directory: string, { agent, maxTokens, json }: AuditOptions): void {
  const dialects = LISTED_DIALECTS.filter(({ id }) => agent === undefined || id === agent);
  const report = auditReport(dialects, {
    directory: realDirectory(directory),
    machine: thisMachine(),
    maxTokens: maxTokens ?? null,
  });
  if (json) printJson(report);
  else print(...auditText(report));

  const over = report.agents.filter(({ overLimit }) => overLimit).map(({ name }) => name);
  if (maxTokens !== undefined && over.length > 0) {
    throw new CommandError(`Over ${formatCount(maxTokens)} always-on tokens: ${over.join(', ')}.`);
  }
}

export function realDirectory(path: string): string {
  let fault = 'is not a directory';
  try {
    if (statSync(path).isDirectory()) return realpathSync(path);
  } catch (error) {
    const code = systemCodeOf(error);
    fault = code === 'ENOENT' ? 'does not exist' : `cannot be opened (${code ?? 'not a path'})`;
  }
  throw new CommandError(`${path} ${fault}.`, EXIT.usage);
}
