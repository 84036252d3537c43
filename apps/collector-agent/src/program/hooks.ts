import { t } from '@burnwhy/messages';
import type { Command } from 'commander';
import { INSTALLABLE } from '../hooks/installable';
import { onDemand } from './on-demand';

export function addHookCommands(program: Command): void {
  program
    .command('init')
    .description(t("install an agent's hook, which measures what its own files leave out"))
    .argument('<agent>', INSTALLABLE.join(' | '))
    .option('--undo', t('remove the hook'))
    .action(onDemand(() => import('../hooks/commands'), 'init'));

  // For its help, mostly: bin/burnwhy.js starts a hook without loading this program.
  program
    .command('hook')
    .description(t('record the events on standard input; always exits with 0'))
    .argument('<agent>', t('whose they are, such as generic'))
    .argument('[event]', t('their type, where they do not say'))
    .option('--state <folder>', t("instead of Burnwhy's usual state folder"))
    .action(async () => (await import('../hooks/run-hook')).runHook(process.argv.slice(3)));

  program
    .command('validate')
    .description(t('check events in the generic format, and record nothing'))
    .argument('[file]', t('JSON lines; by default standard input'))
    .action(onDemand(() => import('../hooks/commands'), 'validate'));
}
