import { t } from '@burnwhy/messages';
import type { Command } from 'commander';
import { tokenAmountSchema } from '../amounts';
import { listedAgentSchema } from '../listed-agent';
import { onDemand } from './on-demand';
import { parsedBy } from './options';

export function addAuditCommands(program: Command): void {
  program
    .command('audit')
    .description(t('check what agents are given to read; needs no server'))
    .command('context')
    .description(t("show each agent's instruction files, their sizes and what to move"))
    .argument('[dir]', t('where the agent would start'), '.')
    .option('--agent <id>', t('only this agent'), parsedBy(listedAgentSchema))
    .option(
      '--max-tokens <amount>',
      t('exit with 1 when an agent has more always on, such as 6k'),
      parsedBy(tokenAmountSchema),
    )
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../commands/audit'), 'auditContext'));
}
