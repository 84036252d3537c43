import type { Launched, LaunchRequest } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { DIALECTS, type Dialect, type Launch } from '@burnwhy/normalize';
import { homedir } from 'node:os';
import { basename, isAbsolute } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError, EXIT, messageOf } from '../errors';
import { realDirectory } from '../machine/directory';
import { findProgram } from '../machine/programs';
import { Refusal } from './refusal';
import type { Tmux } from './tmux';

/** Long enough for an agent to refuse its arguments. */
const EARLY_EXIT_MS = 1000;

interface Launchable {
  dialect: Dialect;
  launch: Launch;
  path: string;
}

/** The agents that can be started, and are on the PATH. */
export function launchables(): Launchable[] {
  return DIALECTS.flatMap((dialect) => {
    const launch = dialect.live?.launch;
    const path = launch && findProgram(launch.program);
    return launch && path ? { dialect, launch, path } : [];
  });
}

function directoryOf(given: string): string {
  const path = given.replace(/^~(?=\/|$)/, () => homedir());
  try {
    if (!isAbsolute(path)) throw new Error(t('must be an absolute path, or start with ~'));
    return realDirectory(path);
  } catch (error) {
    throw new CommandError(`directory: ${messageOf(error)}`, EXIT.usage);
  }
}

async function freeName(tmux: Tmux, program: string, directory: string): Promise<string> {
  // No server runs before the first session.
  const listed = await tmux.run(['list-sessions', '-F', '#{session_name}']).catch(() => '');
  const taken = new Set(listed.split('\n'));
  const stem = `${program}-${basename(directory)}`.replace(/[^\w-]+/g, '_').slice(0, 40);
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  return name;
}

/** A tmux server keeps the environment that it was started in, where the agent may write elsewhere. */
function folderVariables({ locations }: Dialect): string[] {
  return locations
    .flatMap(({ overrides }) => overrides)
    .flatMap((template) => /^\$(\w+)/.exec(template)?.[1] ?? [])
    .flatMap((name) => (process.env[name] ? ['-e', `${name}=${process.env[name]}`] : []));
}

export function argumentsOf(launch: Launch, { prompt, model, resume }: LaunchRequest): string[] {
  if (resume && prompt !== undefined && !launch.resumesWithPrompt) {
    throw new CommandError(
      t('This agent takes no first prompt with its last conversation. Leave one of them out.'),
      EXIT.usage,
    );
  }
  return [
    ...(resume ? launch.resume : []),
    ...(model === undefined ? [] : [launch.modelOption, model]),
    // With it the command is never a single word, which tmux would hand to a shell.
    '--',
    // Even after `--`, a lone word such as "update" can run the agent's subcommand of that name.
    ...(prompt === undefined ? [] : [prompt.replace(/^[\w-]+$/, '$& ')]),
  ];
}

async function expectToLast(tmux: Tmux, session: string, program: string): Promise<void> {
  await sleep(EARLY_EXIT_MS);
  await tmux.run(['has-session', '-t', `=${session}`]).catch(() => {
    throw new Refusal(
      t('{program} ended as soon as it had started. Run it in a terminal to see why.', { program }),
    );
  });
}

/** Starts an agent in a tmux session of its own, to which nobody is attached. */
export async function launchSession(tmux: Tmux, request: LaunchRequest): Promise<Launched> {
  const found = launchables().find(({ dialect }) => dialect.id === request.agent);
  if (!found)
    throw new Refusal(
      t('"{agent}" is no agent that can be started here.', { agent: request.agent }),
    );
  const { dialect, launch, path } = found;
  const command = [path, ...argumentsOf(launch, request)];
  const cwd = directoryOf(request.directory);
  const tmuxSession = await freeName(tmux, launch.program, cwd);
  // The session takes the directory of the client. In `-c`, tmux would run a `#(…)` of its name.
  const options = ['-d', '-s', tmuxSession, ...folderVariables(dialect)];
  await tmux.run(['new-session', ...options, '--', ...command], { cwd });
  await expectToLast(tmux, tmuxSession, launch.program);
  return { tmuxSession, tmuxSocket: tmux.socket ?? null };
}
