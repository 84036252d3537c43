import { existsSync, readFileSync } from 'node:fs';
import { isStale } from './lockfile.js';
import { runNpm } from './tools.js';

/**
 * npm scripts run in the repository's root. A file that is missing or cut short lists nothing.
 * @param {string} path
 * @returns {import('./lockfile.js').Packages | null}
 */
function readPackages(path) {
  try {
    /** @type {unknown} */
    const lockfile = JSON.parse(readFileSync(path, 'utf8'));
    return /** @type {{ packages: import('./lockfile.js').Packages }} */ (lockfile).packages;
  } catch {
    return null;
  }
}

export async function installIfStale() {
  const wanted = readPackages('package-lock.json');
  // npm writes this last, at every install, to record what is in node_modules.
  const installed = readPackages('node_modules/.package-lock.json');
  if (wanted && installed && !isStale(wanted, installed)) return;

  console.error(
    existsSync('node_modules')
      ? 'Dependencies have changed. Installing them…'
      : 'Installing dependencies. The first time takes a minute or two…',
  );
  const wholeTree = ['--include=dev', '--include=optional'];
  // An outer `npm install --global` or `npm pack --dry-run` passes its settings on.
  const here = ['--global=false', '--location=project', '--dry-run=false'];
  await runNpm(['ci', '--ignore-scripts', ...wholeTree, ...here], { quiet: true });
}
