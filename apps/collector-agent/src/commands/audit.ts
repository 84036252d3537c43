import { t } from '@burnwhy/messages';
import { LISTED_DIALECTS, type Dialect } from '@burnwhy/normalize';
import { auditReport } from '../audit/audit-report';
import { auditText } from '../audit/audit-text';
import { CommandError } from '../errors';
import { realDirectory } from '../machine/directory';
import { thisMachine } from '../machine/stores';
import { joinFacts } from '../terminal/format';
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
    throw new CommandError(
      t('Over {maxTokens, number} always-on tokens: {agents}.', {
        maxTokens,
        agents: joinFacts(...over),
      }),
    );
  }
}
