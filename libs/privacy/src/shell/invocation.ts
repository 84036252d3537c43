import { wordSet } from '../word-set';
import { KNOWN_PROGRAMS } from './known-programs';
import type { Word } from './split';

/** What a segment runs, once keywords, assignments and wrappers are taken off. */
export interface Invocation {
  /** In lower case, without its folder. It may be any text: `commandRef` decides what is sent. */
  program: string;
  args: Word[];
}

const KEYWORDS = wordSet('! { } if then elif else fi while until do done esac');
const ASSIGNMENT = /^[A-Za-z_]\w*\+?=/;
const MAX_WRAPPERS = 8;

/** Programs that run the rest of the line. */
const WRAPPERS = wordSet(`
  builtin caffeinate command cross-env doas env exec gtimeout nice nohup setsid stdbuf sudo time
  timeout xargs xvfb-run
`);

/** These too run another program, but say more than an unknown one would. */
const RUNNERS = new Set([
  ...wordSet('npx bunx uvx'),
  ...['uv', 'poetry', 'pipenv', 'pdm', 'hatch', 'conda'].map((program) => `${program} run`),
  ...['npm', 'pnpm', 'yarn', 'bundle', 'mise'].map((program) => `${program} exec`),
  ...['pnpm dlx', 'yarn dlx', 'bun x', 'python -m'],
]);

/** The options that take the next word, where they come before the word that we are after. */
const VALUE_OPTIONS = new Map(
  Object.entries({
    aws: '--profile --region',
    bun: '--cwd --filter',
    cargo: '--manifest-path',
    conda: '-n -p',
    docker: '--context -H',
    'docker-compose': '-f -p',
    env: '-u -C',
    git: '-C -c --git-dir --work-tree',
    go: '-C',
    kubectl: '-n --namespace --context',
    make: '-C -f',
    mvn: '-f -pl -P',
    npm: '--prefix -w --workspace',
    npx: '-p --package',
    pnpm: '--filter -F -C --dir',
    sudo: '-u -g',
    timeout: '-s -k',
    uv: '--with --project --directory --python --extra --group --package',
    xargs: '-I -d',
    yarn: '--cwd',
  }).map(([program, options]) => [program, wordSet(options)]),
);

/** Null when the segment runs nothing, as with a bare assignment. */
export function invocationOf(words: Word[]): Invocation | null {
  const start = words.findIndex(({ text }) => !KEYWORDS.has(text) && !ASSIGNMENT.test(text));
  let invocation = start < 0 ? null : toInvocation(words.slice(start));
  for (let depth = 0; invocation && depth < MAX_WRAPPERS; depth += 1) {
    const inner = wrappedBy(invocation);
    if (!inner) break;
    invocation = inner;
  }
  return invocation;
}

/** The arguments from the first that is neither an option, a number nor an assignment. */
export function afterOptions({ program, args }: Invocation): Word[] {
  const valueOptions = VALUE_OPTIONS.get(program);
  const start = args.findIndex(
    ({ text }, index) =>
      !/^[-+]|^[\d.]+[smhd]?$/.test(text) &&
      !ASSIGNMENT.test(text) &&
      !valueOptions?.has(args[index - 1]?.text ?? ''),
  );
  return start < 0 ? [] : args.slice(start);
}

function wrappedBy({ program, args }: Invocation): Invocation | null {
  const first = args[0]?.text ?? '';
  if (program === 'command' && /^-v$/i.test(first)) return { program: 'which', args: [] };
  const takesWord = RUNNERS.has(`${program} ${first}`);
  if (!takesWord && !RUNNERS.has(program) && !WRAPPERS.has(program)) return null;

  const inner = toInvocation(afterOptions({ program, args: takesWord ? args.slice(1) : args }));
  return inner && (WRAPPERS.has(program) || KNOWN_PROGRAMS.has(inner.program)) ? inner : null;
}

function toInvocation([name, ...args]: Word[]): Invocation | null {
  if (!name) return null;
  const { text } = name;
  const program = text
    .slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$|@[\w.]{1,20}$/, '')
    .replace(/^(python|pip)[\d.]+$/, '$1');
  return { program, args };
}
