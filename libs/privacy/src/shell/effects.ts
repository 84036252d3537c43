import { wordSet } from '../word-set';
import { actionOf } from './command-ref';
import type { Invocation } from './invocation';

/** `inspect` lists, counts or filters. `other` is all that may change something, or is unknown. */
export type Effect = 'read' | 'search' | 'inspect' | 'wait' | 'other';

const READERS = wordSet('bat cat get-content head less more nl sed tac tail');
const SEARCHERS = wordSet('ack ag egrep fd fgrep find grep rg select-string');
const INSPECTORS = wordSet(`
  awk basename cmp column comm cut diff dirname du file fold get-childitem jq ls measure-object pwd
  readlink realpath rev select-object sort sort-object stat test-path tr tree uniq wc where-object
  whereis which
`);
const GIT_EFFECTS = new Map<string, Effect>([
  ['blame', 'read'],
  ['diff', 'read'],
  ['show', 'read'],
  ['grep', 'search'],
  ['log', 'search'],
  ['ls-files', 'inspect'],
  ['ls-tree', 'inspect'],
  ['merge-base', 'inspect'],
  ['rev-parse', 'inspect'],
  ['status', 'inspect'],
]);

/** The arguments with which a program that only looks does more. */
const ACTING_ARGUMENTS = new Map([
  ['awk', /^inplace$|system\(|>\s?"/],
  ['fd', /^(?:-[xX]|--exec(?:-batch)?)$/],
  ['find', /^-(?:delete|exec|execdir|ok|fprint)$/],
  ['sed', /^(?:-[nErsu]*i|--in-place)/],
  ['sort', /^(?:-o|--output)/],
]);

export function effectOf(invocation: Invocation): Effect {
  const { program, args } = invocation;
  const acting = ACTING_ARGUMENTS.get(program);
  if (acting && args.some(({ text }) => acting.test(text))) return 'other';
  if (program === 'git') return GIT_EFFECTS.get(actionOf(invocation).subcommand) ?? 'other';
  if (program === 'sleep' || program === 'start-sleep') return 'wait';
  if (READERS.has(program)) return 'read';
  if (SEARCHERS.has(program)) return 'search';
  return INSPECTORS.has(program) ? 'inspect' : 'other';
}

const MATCHERS = wordSet('[ [[ ack ag cmp diff egrep fgrep grep lsof pgrep pkill rg test which');

/** Its exit status 1 means "none found" or "they differ". */
export function answersWithStatus(invocation: Invocation): boolean {
  if (invocation.program !== 'git') return MATCHERS.has(invocation.program);
  return /^(?:grep|diff|check-ignore)$/.test(actionOf(invocation).subcommand);
}

const CHECKERS = wordSet(`
  ava bazel biome c++ cc clang clang++ cmake ctest cypress eslint flake8 g++ gcc golangci-lint
  gradle gradlew javac jest karma make mocha msbuild mvn mvnw mypy ninja nox oxlint phpstan phpunit
  playwright pre-commit pylint pyright pytest rspec rubocop ruff rustc sbt svelte-check swiftc tox
  tsc unittest vitest vue-tsc webpack xcodebuild
`);
const TASK_RUNNERS = wordSet(`
  astro bun cabal cargo composer dart deno dotnet flutter go just mise mix next ng npm nuxt nx pnpm rails
  rake stack swift task turbo vite yarn zig
`);
const INTERPRETERS = wordSet('bash node python ruby sh tsx');
const CHECK_WORD =
  /(?:^|[^a-z])(?:tests?|spec|e2e|build|compile|(?:type)?check|lint|verify|ci|clippy|vet|nextest|analyze|tsc|jest|vitest)(?![a-z])/i;

/** It runs tests, a build or a linter. A project's own script is known by its name. */
export function runsChecks(invocation: Invocation): boolean {
  const { program, args } = invocation;
  if (CHECKERS.has(program)) return true;
  if (program === 'node' && args.some(({ text }) => text === '--test')) return true;
  const { subcommand, script } = actionOf(invocation);
  if (TASK_RUNNERS.has(program)) return CHECK_WORD.test(script || subcommand);
  const file = INTERPRETERS.has(program) ? subcommand : program;
  return /^\S+\.\w{1,3}$/.test(file) && CHECK_WORD.test(file);
}
