import { t } from '@burnwhy/messages';
import { EXPORT_FORMATS, TEXT_AMOUNTS } from '@burnwhy/sessions/export-choices';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { onDemand } from './on-demand';
import { count, SESSION, SESSION_OR_LATEST } from './options';
import { analysis } from './reports';

/** The Fetch standard bars 4190, and the ports after a taken one are tried. */
const VIEWER_PORT = 4191;

const QUERY_HELP = `
${t('A message must hold every word and "quoted phrase", in any case. Filters:')}
  tool:NAME  server:NAME  cmd:TEXT  path:TEXT  is:error
  kind:prompt|reply|thinking|call|result
  agent:ID  model:TEXT  repo:TEXT  branch:TEXT  flag:KIND
  after:YYYY-MM-DD  before:YYYY-MM-DD  ${t('(both days included)')}

${t('Example:')} burnwhy search '"connection refused" cmd:docker is:error'`;

function overSessions(command: Command): Command {
  return command
    .option('--limit <count>', t('how many sessions, the most recent first'), count)
    .option('--all', t('every session, and everything in each'));
}

function port(text: string): number {
  const number = count(text);
  if (number > 65_535) throw new InvalidArgumentError(t('It must be at most 65535.'));
  return number;
}

function serving(command: Command): Command {
  return command
    .option('--port <port>', t('the first port to try, on 127.0.0.1'), port, VIEWER_PORT)
    .option('--no-browser', t('only print the link'))
    .option('--config <file>', t('the rules to use, instead of the nearest .burnwhy.json'));
}

function viewer(program: Command, name: string, description: string): Command {
  return serving(program.command(name))
    .description(description)
    .argument('[session]', SESSION_OR_LATEST);
}

/** The commands that read this machine's transcripts with their text. None needs a server. */
export function addInvestigationCommands(program: Command): void {
  serving(program.command('board'))
    .description(t('every running session in the browser, and steering for those in tmux'))
    .option('--json', t('print the sessions once, and serve nothing'))
    .option('--tmux-socket <path>', t('the tmux server to steer (default: as for tmux itself)'))
    .action(onDemand(() => import('../commands/board'), 'board'));

  viewer(program, 'open', t('a session in the browser, with its full text')).action(
    onDemand(() => import('../commands/open'), 'open'),
  );

  viewer(program, 'watch', t('the same, following a running session to its newest turn')).action(
    onDemand(() => import('../commands/open'), 'watch'),
  );

  overSessions(analysis(program, 'search', t('find prompts, replies, calls and results')))
    .argument('<query...>', t('words, phrases and filters'))
    .addHelpText('after', QUERY_HELP)
    .action(onDemand(() => import('../commands/search'), 'search'));

  overSessions(analysis(program, 'history', t('the sessions that read or edited a file')))
    .argument('<path>', t('any part of its path'))
    .action(onDemand(() => import('../commands/search'), 'fileHistory'));

  analysis(program, 'diff', t('compare two sessions'))
    .argument('<a>', SESSION)
    .argument('<b>', SESSION)
    .action(onDemand(() => import('../commands/diff'), 'diff'));

  program
    .command('export')
    .description(t('a whole session as Markdown, HTML or JSON, redacted'))
    .argument('[session]', SESSION_OR_LATEST)
    .addOption(
      new Option('--format <format>', t("default: by the file's name, else markdown")).choices(
        EXPORT_FORMATS,
      ),
    )
    .addOption(new Option('--json', t('the same as --format json')).conflicts('format'))
    .addOption(
      new Option('--text <amount>', t('how much text')).choices(TEXT_AMOUNTS).default('redacted'),
    )
    .option('-o, --output <file>', t('write to this file'))
    .option('--config <file>', t('the rules to use, instead of the nearest .burnwhy.json'))
    .action(onDemand(() => import('../commands/export'), 'exportCommand'));

  program
    .command('mcp')
    .description(t('let an agent search and read past sessions, over stdio'))
    .option('--config <file>', t('the rules to use, instead of the nearest .burnwhy.json'))
    .action(onDemand(() => import('../mcp/server'), 'serveMcp'));
}
