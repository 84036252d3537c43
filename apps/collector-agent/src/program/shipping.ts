import { t } from '@burnwhy/messages';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { serverUrlSchema } from '../state/connection';
import { onDemand } from './on-demand';
import { parsedBy } from './options';

const secondsSchema = z.coerce.number(t('must be a number of seconds')).min(0).max(604_800);

export function addShippingCommands(program: Command): void {
  program
    .command('connect')
    .description(t("remember your team's server, and show what will be sent; sends nothing yet"))
    .argument('<url>', t("the server's address"), parsedBy(serverUrlSchema))
    .addOption(
      new Option(
        '--token <token>',
        t('a ship token, instead of approving a code in the browser'),
      ).env('BURNWHY_TOKEN'),
    )
    .action(onDemand(() => import('../commands/connect'), 'connect'));

  program
    .command('sync')
    .description(t('ship what is there, then exit'))
    .option(
      '--retry-for <seconds>',
      t('how long to keep trying a server that does not answer'),
      parsedBy(secondsSchema),
      30,
    )
    .option('--all', t('send everything again, including what the server rejected'))
    .option('--json', t('print the result as JSON'))
    .action(onDemand(() => import('../commands/sync'), 'sync'));

  program
    .command('run')
    .description(t('keep shipping until stopped'))
    .action(onDemand(() => import('../commands/run'), 'run'));

  program
    .command('pause')
    .description(t('send nothing until resumed'))
    .action(async () => (await import('../commands/pause')).setPaused(true));

  program
    .command('resume')
    .description(t('end a pause'))
    .action(async () => (await import('../commands/pause')).setPaused(false));

  program
    .command('status')
    .description(t('show what was found, what is waiting or withheld, and what could not be read'))
    .option('--json', t('print JSON'))
    .action(onDemand(() => import('../commands/status'), 'status'));
}
