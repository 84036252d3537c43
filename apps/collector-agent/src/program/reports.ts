import { daySchema, flagKindSchema, severitySchema, timeZoneSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Option, type Command } from 'commander';
import { tokenAmountSchema } from '../amounts';
import { groupingSchema } from '../reports/grouping';
import { onDemand } from './on-demand';
import { count, dollars, parsedBy, SESSION_OR_LATEST } from './options';

export function report(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--json', t('print JSON'))
    .option(
      '--timezone <zone>',
      t("where days begin (default: the team's, else this machine's)"),
      parsedBy(timeZoneSchema),
    );
}

export function analysis(program: Command, name: string, description: string): Command {
  return report(program, name, description).option(
    '--config <file>',
    t('the rules to use, instead of the nearest .burnwhy.json'),
  );
}

export function overDays(command: Command): Command {
  return command
    .option('--from <day>', t('the first day, YYYY-MM-DD'), parsedBy(daySchema))
    .option('--to <day>', t('the last day, YYYY-MM-DD'), parsedBy(daySchema));
}

/** The reports on this machine's transcripts. None needs a server. */
export function addReportCommands(program: Command): void {
  overDays(report(program, 'stats', t('tokens and cost on this machine')))
    .option(
      '--by <group>',
      t('day, repo, model or agent (default: model)'),
      parsedBy(groupingSchema),
    )
    .action(onDemand(() => import('../commands/stats'), 'stats'));

  overDays(analysis(program, 'list', t('sessions, the most recent first')))
    .option('--limit <count>', t('how many to show'), count)
    .action(onDemand(() => import('../commands/list'), 'list'));

  analysis(program, 'last', t('what a session cost, why, and what to change'))
    .argument('[session]', SESSION_OR_LATEST)
    .action(onDemand(() => import('../commands/last'), 'last'));

  analysis(program, 'blame', t('the same in Markdown, for an issue'))
    .argument('[session]', SESSION_OR_LATEST)
    .action(onDemand(() => import('../commands/blame'), 'blame'));

  overDays(analysis(program, 'flags', t('red flags, the worst first')))
    .argument(
      '[session]',
      t("the start of a session's id, or a transcript's path (default: every session)"),
    )
    .addOption(new Option('--kind <kind>', t('only this kind')).choices(flagKindSchema.options))
    .addOption(new Option('--severity <least>', t('this or worse')).choices(severitySchema.options))
    .option('--limit <count>', t('how many to show'), count)
    .action(onDemand(() => import('../commands/flags'), 'flags'));

  analysis(program, 'assert', t('exit with 1 if a session breaks a limit'))
    .argument('[session]', SESSION_OR_LATEST)
    .option('--no-loops', t('no loop and no polling'))
    .option('--no-critical', t('no critical flag'))
    .option('--max-errors <count>', t('failed tool calls'), count)
    .option('--max-turns <count>', t('requests to the model'), count)
    .option(
      '--max-tokens <amount>',
      t('input, cache writes and output, such as 500k or 2M'),
      parsedBy(tokenAmountSchema),
    )
    .option('--max-cost <dollars>', t('estimated cost'), dollars)
    .action(onDemand(() => import('../commands/assert'), 'assert'));
}
