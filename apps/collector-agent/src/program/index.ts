import { LANGUAGES, t } from '@burnwhy/messages';
import { Command, Option } from 'commander';
import { VERSION } from '../version';
import { addAuditCommands } from './audit';
import { translateCommander } from './commander-wording';
import { addHookCommands } from './hooks';
import { addInvestigationCommands } from './investigation';
import { addPlanCommands } from './plans';
import { addProofCommands } from './proof';
import { addRemedyCommands } from './remedies';
import { addReportCommands } from './reports';
import { addSetupCommands } from './setup';
import { addSharingCommands } from './sharing';
import { addShippingCommands } from './shipping';

const TOPICS: [heading: string, add: (program: Command) => void][] = [
  [t('Setting up:'), addSetupCommands],
  [t('Shipping:'), addShippingCommands],
  [t('What leaves:'), addSharingCommands],
  [t('Proof:'), addProofCommands],
  [t('Reports on this machine:'), addReportCommands],
  [t('Your plan:'), addPlanCommands],
  [t('Investigating sessions:'), addInvestigationCommands],
  [t('Instruction files:'), addAuditCommands],
  [t('Remedies:'), addRemedyCommands],
  [t('Hooks:'), addHookCommands],
];

export function createProgram(): Command {
  const program = new Command('burnwhy')
    .description(t('What your coding agents cost. Ships content-free records to your team.'))
    .version(VERSION)
    // Read by `settleLanguage`, before this program exists.
    .addOption(
      new Option(
        '--lang <language>',
        t('the language to write in, instead of that of LANG'),
      ).choices(LANGUAGES),
    )
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  translateCommander(program);
  for (const [heading, add] of TOPICS) add(program.commandsGroup(heading));
  return program;
}
