import type { CommandRef } from '@burnwhy/contract';
import { wordSet } from '../word-set';
import { afterOptions, type Invocation } from './invocation';
import { KNOWN_PROGRAMS, KNOWN_SCRIPTS } from './known-programs';

const SCRIPT_RUNNERS = wordSet('npm pnpm yarn bun mise');

/** The names of an invocation that are on the known lists. An unknown program gives `{}`. */
export function commandRef(invocation: Invocation): CommandRef {
  const { program } = invocation;
  const subcommands = KNOWN_PROGRAMS.get(program);
  if (!subcommands) return {};

  const { subcommand, script } = actionOf(invocation);
  if (!subcommands.has(subcommand)) return { program };
  return { program, subcommand: KNOWN_SCRIPTS.has(script) ? `run ${script}` : subcommand };
}

/** What the program is asked to do, known or not. `script` is the X of `npm run X`. */
export function actionOf(invocation: Invocation): { subcommand: string; script: string } {
  const { program } = invocation;
  const [first, ...args] = afterOptions(invocation);
  const subcommand = first?.text ?? '';
  const runsScript = SCRIPT_RUNNERS.has(program) && subcommand === 'run';
  return { subcommand, script: runsScript ? (afterOptions({ program, args })[0]?.text ?? '') : '' };
}
