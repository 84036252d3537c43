import { t } from '@burnwhy/messages';
import { Option, type Command } from 'commander';
import { listedAgentSchema } from '../listed-agent';
import { FINDING_KINDS } from '../recommend/kinds';
import { onDemand } from './on-demand';
import { count, parsedBy } from './options';
import { analysis, overDays } from './reports';

const FINDINGS_SHOWN = 3;

function forAgent(command: Command): Command {
  return command
    .argument('<agent>', t('such as claude-code or codex'), parsedBy(listedAgentSchema))
    .argument('[dir]', t('anywhere in the repository'), '.');
}

export function addRemedyCommands(program: Command): void {
  overDays(analysis(program, 'recommend', t('what to change, as tasks for an agent')))
    .argument('[dir]', t('anywhere in the repository'), '.')
    .option('--all', t('in every repository'))
    .addOption(
      new Option(
        '--session <session>',
        t("only this one: the start of a session's id, or a transcript's path"),
      ).conflicts('all'),
    )
    .addOption(new Option('--kind <kinds...>', t('only these')).choices(FINDING_KINDS))
    .option('--limit <count>', t('how many findings'), count, FINDINGS_SHOWN)
    .addOption(new Option('--markdown', t('print Markdown, for an issue')).conflicts('json'))
    .action(onDemand(() => import('../commands/recommend'), 'recommend'));

  const skills = program.command('skills').description(t('teach an agent to cut its own waste'));
  forAgent(skills.command('install'))
    .description(t("write or update the skills in the repository's skill folder"))
    .action(onDemand(() => import('../commands/skills'), 'installSkills'));
  forAgent(skills.command('uninstall'))
    .description(t('remove them, but for those that somebody has edited'))
    .action(onDemand(() => import('../commands/skills'), 'uninstallSkills'));
}
