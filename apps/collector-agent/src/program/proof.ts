import type { Command } from 'commander';
import { onDemand } from './on-demand';
import { count } from './options';

export function addProofCommands(program: Command): void {
  program
    .command('preview')
    .description('print what sync would send, as JSON lines; needs no server')
    .option('--all', 'include what was sent already')
    .option('--json', 'accepted for symmetry: the output is always JSON lines')
    .action(onDemand(() => import('../commands/preview'), 'preview'));

  program
    .command('log')
    .description('list the batches that were sent')
    .option('--limit <count>', 'how many to show', count)
    .option('--json', 'print JSON')
    .action(onDemand(() => import('../commands/log'), 'log'));

  program
    .command('doctor')
    .description('check the set-up and each agent, and that canary text does not get out')
    .option('--json', 'print JSON')
    .action(onDemand(() => import('../commands/doctor'), 'doctor'));
}
