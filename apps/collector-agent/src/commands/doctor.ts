import { t } from '@burnwhy/messages';
import { agentSections } from '../doctor/agents';
import { canarySection } from '../doctor/canary';
import { connectionSection } from '../doctor/connection';
import type { Check, Section } from '../doctor/section';
import { serviceSection } from '../doctor/service';
import { sharingSection } from '../doctor/sharing';
import { CommandError, EXIT, messageOf, systemCodeOf } from '../errors';
import { ownFolders, type Folders } from '../machine/folders';
import { wrapped } from '../terminal/layout';
import { colors, print, printable, printJson } from '../terminal/output';
import { padded } from '../terminal/width';

const SECTIONS: Section[] = [connectionSection, serviceSection, sharingSection, canarySection];

const OUTCOMES: Record<Check['outcome'], string> = {
  ok: t('ok'),
  note: t('note'),
  warning: t('warning'),
  failed: t('failed'),
};

const STYLES = { ok: colors.green, note: colors.dim, warning: colors.yellow, failed: colors.red };

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const folders = ownFolders();
  const sections: { id: string; title: string; checks: Check[] }[] = [];
  // In turn: reading transcripts blocks, and would use up the time that the server has to answer.
  for (const section of [...SECTIONS, ...agentSections()]) {
    sections.push({
      id: section.id,
      title: section.title,
      checks: await checksOf(section, folders),
    });
  }
  const ok = sections.every(({ checks }) => checks.every(({ outcome }) => outcome !== 'failed'));
  if (!ok) process.exitCode = EXIT.undone;
  if (json) printJson({ ok, sections });
  else {
    print(
      ...sections.flatMap(({ title, checks }) => [
        colors.bold(title),
        ...checks.flatMap(linesOf),
        '',
      ]),
      ok ? t('No check failed.') : t('A check failed.'),
    );
  }
}

async function checksOf(section: Section, folders: Folders): Promise<Check[]> {
  try {
    return await section.check(folders);
  } catch (error) {
    if (!(error instanceof CommandError) && systemCodeOf(error) === null) throw error;
    return [{ outcome: 'failed', message: messageOf(error) }];
  }
}

function linesOf({ outcome, message }: Check): string[] {
  const label = OUTCOMES[outcome];
  const [first = '', ...rest] = wrapped(printable(message), `  ${padded(label, 9)}`);
  return [first.replace(label, STYLES[outcome](label)), ...rest];
}
