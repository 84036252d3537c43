import type { Command } from 'commander';
import { INSTALLABLE } from '../hooks/installable';
import { onDemand } from './on-demand';

export function addHookCommands(program: Command): void {
  program
    .command('init')
    .description("install an agent's hook, which measures what its own files leave out")
    .argument('<agent>', INSTALLABLE.join(' or '))
    .option('--undo', 'remove the hook')
    .action(onDemand(() => import('../hooks/commands'), 'init'));

  // For its help, mostly: bin/burnwhy.js starts a hook without loading this program.
  program
    .command('hook')
    .description('record the events on standard input; always exits with 0')
    .argument('<agent>', 'whose they are, such as generic')
    .argument('[event]', 'their type, where they do not say')
    .option('--state <folder>', "instead of Burnwhy's usual state folder")
    .action(async () => (await import('../hooks/run-hook')).runHook(process.argv.slice(3)));

  program
    .command('validate')
    .description('check events in the generic format, and record nothing')
    .argument('[file]', 'JSON lines; by default standard input')
    .action(onDemand(() => import('../hooks/commands'), 'validate'));
}
