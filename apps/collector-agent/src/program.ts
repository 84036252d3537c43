import { daySchema, timeZoneSchema } from '@burnwhy/contract';
import { Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { connect, serverUrlSchema } from './commands/connect';
import { preview } from './commands/preview';
import { run } from './commands/run';
import { status } from './commands/status';
import { sync } from './commands/sync';
import { groupingSchema } from './reports/grouping';
import type { StatsOptions } from './commands/stats';
import { VERSION } from './version';

const secondsSchema = z.coerce.number('must be a number of seconds').min(0).max(604_800);

function parsedBy<Value>(schema: z.ZodType<Value>): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`It ${parsed.error.issues[0]?.message ?? 'is not allowed'}.`);
  };
}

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

  program
    .command('stats')
    .description("tokens and cost in this machine's transcripts; needs no server")
    .option('--by <group>', 'day, repo, model or agent (default: model)', parsedBy(groupingSchema))
    .option('--from <day>', 'the first day, YYYY-MM-DD', parsedBy(daySchema))
    .option('--to <day>', 'the last day, YYYY-MM-DD', parsedBy(daySchema))
    .option(
      '--timezone <zone>',
      "where days begin (default: the team's, else this machine's)",
      parsedBy(timeZoneSchema),
    )
    .option('--json', 'print JSON')
    .action(async (options: StatsOptions) => {
      // Loaded on demand, so that the other commands never pay for the price catalogue.
      const { stats } = await import('./commands/stats');
      stats(options);
    });

  return program;
}
