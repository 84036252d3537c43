import { planPeriodSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Argument, Option, type Command } from 'commander';
import { tokenAmountSchema } from '../amounts';
import { listedAgentSchema } from '../listed-agent';
import { onDemand } from './on-demand';
import { dollars, parsedBy } from './options';
import { report } from './reports';

const TAP_HELP = `
${t('In ~/.claude/settings.json, put it in front of your own command, or use --line:')}
  "statusLine": { "type": "command", "command": "burnwhy statusline-tap --line" }`;

function ofBudget(command: Command): Command {
  return command
    .argument('<agent>', t('such as claude-code or codex'), parsedBy(listedAgentSchema))
    .addArgument(new Argument('<period>', t('what it is for')).choices(planPeriodSchema.options));
}

export function addPlanCommands(program: Command): void {
  report(
    program,
    'usage',
    t("the five-hour window, the week, the year, and your plan's limits"),
  ).action(onDemand(() => import('../commands/usage'), 'usage'));

  const budget = program.command('budget').description(t('have "usage" warn you'));
  ofBudget(budget.command('set'))
    .description(t('set a budget of your own, on this machine'))
    .option('--usd <dollars>', t('estimated cost'), dollars)
    .addOption(
      new Option('--tokens <amount>', t('input, cache writes and output, such as 500k or 2M'))
        .argParser(parsedBy(tokenAmountSchema))
        .conflicts('usd'),
    )
    .action(onDemand(() => import('../commands/usage'), 'setBudget'));
  ofBudget(budget.command('unset'))
    .description(t('remove it'))
    .action(onDemand(() => import('../commands/usage'), 'unsetBudget'));

  // For its help, mostly: bin/burnwhy.js starts the tap without loading this program.
  program
    .command('statusline-tap')
    .description(t("pass a status line's input on unchanged, and record the limits in it"))
    .option('--line', t('print a compact status instead'))
    .addHelpText('after', TAP_HELP)
    .action(onDemand(() => import('../plans/tap'), 'tap'));
}
