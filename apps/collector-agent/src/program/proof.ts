import { t } from '@burnwhy/messages';
import type { Command } from 'commander';
import { onDemand } from './on-demand';
import { count } from './options';

export function addProofCommands(program: Command): void {
  program
    .command('preview')
    .description(t('print what sync would send, as JSON lines; needs no server'))
    .option('--all', t('include what was sent already'))
    .option('--json', t('accepted for symmetry: the output is always JSON lines'))
    .action(onDemand(() => import('../commands/preview'), 'preview'));

  program
    .command('log')
    .description(t('list the batches that were sent'))
    .option('--limit <count>', t('how many to show'), count)
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../commands/log'), 'log'));

  program
    .command('doctor')
    .description(t('check the set-up and each agent, and that canary text does not get out'))
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../commands/doctor'), 'doctor'));
}
