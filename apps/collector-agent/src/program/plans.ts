import { planPeriodSchema } from '@burnwhy/contract';
import { Argument, Option, type Command } from 'commander';
import { tokenAmountSchema } from '../amounts';
import { listedAgentSchema } from '../listed-agent';
import { onDemand } from './on-demand';
import { dollars, parsedBy } from './options';
import { report } from './reports';

const TAP_HELP = `
In ~/.claude/settings.json, put it in front of your own command, or use --line:
  "statusLine": { "type": "command", "command": "burnwhy statusline-tap --line" }`;

function ofBudget(command: Command): Command {
  return command
    .argument('<agent>', 'such as claude-code or codex', parsedBy(listedAgentSchema))
    .addArgument(new Argument('<period>', 'what it is for').choices(planPeriodSchema.options));
}

export function addPlanCommands(program: Command): void {
  report(
    program,
    'usage',
    "the five-hour window, the week, the year, and your plan's limits",
  ).action(onDemand(() => import('../commands/usage'), 'usage'));

  const budget = program.command('budget').description('have "usage" warn you');
  ofBudget(budget.command('set'))
    .description('set a budget of your own, on this machine')
    .option('--usd <dollars>', 'estimated cost', dollars)
    .addOption(
      new Option('--tokens <amount>', 'input, cache writes and output, such as 500k or 2M')
        .argParser(parsedBy(tokenAmountSchema))
        .conflicts('usd'),
    )
    .action(onDemand(() => import('../commands/usage'), 'setBudget'));
  ofBudget(budget.command('unset'))
    .description('remove it')
    .action(onDemand(() => import('../commands/usage'), 'unsetBudget'));

  // For its help, mostly: bin/burnwhy.js starts the tap without loading this program.
  program
    .command('statusline-tap')
    .description("pass a status line's input on unchanged, and record the limits in it")
    .option('--line', 'print a compact status instead')
    .addHelpText('after', TAP_HELP)
    .action(onDemand(() => import('../plans/tap'), 'tap'));
}
