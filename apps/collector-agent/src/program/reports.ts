import { daySchema, flagKindSchema, severitySchema, timeZoneSchema } from '@burnwhy/contract';
import { Option, type Command } from 'commander';
import { tokenAmountSchema } from '../amounts';
import { groupingSchema } from '../reports/grouping';
import { onDemand } from './on-demand';
import { count, dollars, parsedBy, SESSION } from './options';

export function report(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--json', 'print JSON')
    .option(
      '--timezone <zone>',
      "where days begin (default: the team's, else this machine's)",
      parsedBy(timeZoneSchema),
    );
}

export function analysis(program: Command, name: string, description: string): Command {
  return report(program, name, description).option(
    '--config <file>',
    'the rules to use, instead of the nearest .burnwhy.json',
  );
}

export function overDays(command: Command): Command {
  return command
    .option('--from <day>', 'the first day, YYYY-MM-DD', parsedBy(daySchema))
    .option('--to <day>', 'the last day, YYYY-MM-DD', parsedBy(daySchema));
}

/** The reports on this machine's transcripts. None needs a server. */
export function addReportCommands(program: Command): void {
  overDays(report(program, 'stats', 'tokens and cost on this machine'))
    .option('--by <group>', 'day, repo, model or agent (default: model)', parsedBy(groupingSchema))
    .action(onDemand(() => import('../commands/stats'), 'stats'));

  overDays(analysis(program, 'list', 'sessions, the most recent first'))
    .option('--limit <count>', 'how many to show', count)
    .action(onDemand(() => import('../commands/list'), 'list'));

  analysis(program, 'last', 'what a session cost, why, and what to change')
    .argument('[session]', `${SESSION} (default: the most recent)`)
    .action(onDemand(() => import('../commands/last'), 'last'));

  analysis(program, 'blame', 'the same in Markdown, for an issue')
    .argument('[session]', `${SESSION} (default: the most recent)`)
    .action(onDemand(() => import('../commands/blame'), 'blame'));

  overDays(analysis(program, 'flags', 'red flags, the worst first'))
    .argument('[session]', `${SESSION} (default: every session)`)
    .addOption(new Option('--kind <kind>', 'only this kind').choices(flagKindSchema.options))
    .addOption(new Option('--severity <least>', 'this or worse').choices(severitySchema.options))
    .option('--limit <count>', 'how many to show', count)
    .action(onDemand(() => import('../commands/flags'), 'flags'));

  analysis(program, 'assert', 'exit with 1 if a session breaks a limit')
    .argument('[session]', `${SESSION} (default: the most recent)`)
    .option('--no-loops', 'no loop and no polling')
    .option('--no-critical', 'no critical flag')
    .option('--max-errors <count>', 'failed tool calls', count)
    .option('--max-turns <count>', 'requests to the model', count)
    .option(
      '--max-tokens <amount>',
      'input, cache writes and output, such as 500k or 2M',
      parsedBy(tokenAmountSchema),
    )
    .option('--max-cost <dollars>', 'estimated cost', dollars)
    .action(onDemand(() => import('../commands/assert'), 'assert'));
}
