import { Option, type Command } from 'commander';
import { z } from 'zod';
import { serverUrlSchema } from '../state/connection';
import { onDemand } from './on-demand';
import { parsedBy } from './options';

const secondsSchema = z.coerce.number('must be a number of seconds').min(0).max(604_800);

export function addShippingCommands(program: Command): void {
  program
    .command('connect')
    .description("remember your team's server, and show what will be sent; sends nothing yet")
    .argument('<url>', "the server's address", parsedBy(serverUrlSchema))
    .addOption(
      new Option('--token <token>', 'a ship token, instead of approving a code in the browser').env(
        'BURNWHY_TOKEN',
      ),
    )
    .action(onDemand(() => import('../commands/connect'), 'connect'));

  program
    .command('sync')
    .description('ship what is there, then exit')
    .option(
      '--retry-for <seconds>',
      'how long to keep trying a server that does not answer',
      parsedBy(secondsSchema),
      30,
    )
    .option('--all', 'send everything again, as after the server was restored from a backup')
    .option('--json', 'print the result as JSON')
    .action(onDemand(() => import('../commands/sync'), 'sync'));

  program
    .command('run')
    .description('keep shipping until stopped')
    .action(onDemand(() => import('../commands/run'), 'run'));

  program
    .command('pause')
    .description('send nothing until resumed')
    .action(async () => (await import('../commands/pause')).setPaused(true));

  program
    .command('resume')
    .description('end a pause')
    .action(async () => (await import('../commands/pause')).setPaused(false));

  program
    .command('status')
    .description('show what was found, what is waiting or withheld, and what could not be read')
    .option('--json', 'print JSON')
    .action(onDemand(() => import('../commands/status'), 'status'));
}
