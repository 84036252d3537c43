// What the npm scripts run: `node scripts/run.js TASK [ARGS]`. It first installs and builds whatever
// the task lacks, so it and its imports may use nothing but Node.
//
// `start` and `demo` run it with `exec`, because Debian's shell would otherwise stand between npm
// and this process and swallow SIGTERM. What follows their `||` is for Windows, which has no exec.

import { readdirSync } from 'node:fs';
import { installIfStale } from './setup/install.js';
import { nodeVersionProblem } from './setup/node-version.js';
import { stopWithNpm } from './setup/parent.js';
import { runNx, runTool } from './setup/tools.js';

const [task = '', ...args] = process.argv.slice(2);

async function build() {
  // Not on standard output, where `npm pack` prints its file's name.
  console.error('Building…');
  // Next misbehaves in a build under any other NODE_ENV.
  await runNx('build', { quiet: true, env: { NODE_ENV: 'production' } });
  await import('./pack-shipper.js');
}

async function launch() {
  await build();
  // In this process, so that npm's signals reach it. It reads the task from the command line.
  await import(new URL('../dist/launcher/main.js', import.meta.url).href);
}

/** @type {Map<string, () => Promise<void>>} */
const TASKS = new Map(
  Object.entries({
    start: launch,
    demo: launch,
    build,
    prepare: build,
    async test() {
      await build();
      // Suites make much short-lived garbage, which a small young heap collects over and over.
      const nodeFlags = ['--min-semi-space-size=32', '--max-semi-space-size=32'];
      await runTool('jest', args, { env: { NODE_ENV: 'test' }, nodeFlags });
    },
    async bench() {
      await build();
      // It reads its own arguments from the command line.
      process.argv.splice(2, 1);
      await import(new URL('../bench/run.js', import.meta.url).href);
    },
    golden: () => runTool('jest', ['--selectProjects=unit', '--testPathPatterns=conformance']),
    async lint() {
      // Type-aware rules read the generated database client.
      await runNx('generate', { quiet: true });
      await Promise.all([
        runTool('eslint', ['--max-warnings=0', '.']),
        runTool('oxlint', ['--type-aware', '.']),
      ]);
    },
    async typecheck() {
      await runNx('generate', { quiet: true });
      const projects = ['libs', 'apps'].flatMap((group) =>
        readdirSync(group).map((name) => `${group}/${name}`),
      );
      // TypeScript 7 is several times as fast, but Nx and ESLint still need the API of 6.
      await runTool('typescript-native', ['--build', '--force', ...projects, 'bench']);
    },
  }),
);

// npm runs `prepare` after a developer's install too, and twice for an install from git. It sets
// this only for the run whose result it packs or links, which alone needs a build.
const isBeingPacked = process.env.npm_package_resolved !== undefined;

const perform = TASKS.get(task);
const problem = perform
  ? nodeVersionProblem(process.versions.node)
  : `Name a task: ${[...TASKS.keys()].join(', ')}.`;

if (problem) {
  console.error(problem);
  process.exitCode = 2;
} else if (task !== 'prepare' || isBeingPacked) {
  stopWithNpm();
  await installIfStale();
  await perform?.();
}
