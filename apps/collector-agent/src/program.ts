import { Command, Option } from 'commander';
import { z } from 'zod';
import { tokenAmountSchema } from './amounts';
import { auditContext, auditedAgentSchema } from './commands/audit';
import { connect, serverUrlSchema } from './commands/connect';
import { preview } from './commands/preview';
import { run } from './commands/run';
import { status } from './commands/status';
import { sync } from './commands/sync';
import { parsedBy } from './options';
import { addReportCommands } from './report-commands';
import { VERSION } from './version';

const secondsSchema = z.coerce.number('must be a number of seconds').min(0).max(604_800);

export function createProgram(): Command {
  const program = new Command('burnwhy')
    .description('What your coding agents cost. Ships content-free records to your team.')
    .version(VERSION)
    .exitOverride();

  program
    .command('connect')
    .description("remember your team's server and check the token; sends nothing yet")
    .argument('<url>', "the server's address", parsedBy(serverUrlSchema))
    .addOption(new Option('--token <token>', 'a token with the ship scope').env('BURNWHY_TOKEN'))
    .action(connect);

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
    .action(sync);

  program.command('run').description('keep shipping until stopped').action(run);

  program
    .command('status')
    .description('show what was found, what is waiting and what could not be read')
    .option('--json', 'print JSON')
    .action(status);

  program
    .command('preview')
    .description('print what sync would send, as JSON lines; needs no server')
    .option('--all', 'include what was sent already')
    .option('--json', 'accepted for symmetry: the output is always JSON lines')
    .action(preview);

  addReportCommands(program);

  program
    .command('audit')
    .description('check what agents are given to read; needs no server')
    .command('context')
    .description("show each agent's instruction files, their sizes and what to move")
    .argument('[dir]', 'where the agent would start', '.')
    .option('--agent <id>', 'only this agent', parsedBy(auditedAgentSchema))
    .option(
      '--max-tokens <amount>',
      'exit with 1 when an agent has more always on, such as 6k',
      parsedBy(tokenAmountSchema),
    )
    .option('--json', 'print JSON')
    .action(auditContext);

  return program;
}
