import { commandLine } from '../hooks/command-line';
import type { Launch } from './manager';

interface Surroundings {
  home: string;
  /** Where to look for another Node. */
  searchPath: string;
}

function quoted(word: string): string {
  return commandLine([word], 'linux');
}

/** Homebrew and others delete a version of Node when they upgrade it, and keep its packages. */
export function startScriptOf(launch: Launch, { home, searchPath }: Surroundings): string {
  return `#!/bin/sh
# Written by "burnwhy service install", which replaces it.
export HOME=${quoted(home)}
node=${quoted(launch.node)}
burnwhy=${quoted(launch.command)}

[ -x "$node" ] || node=$(PATH=${quoted(searchPath)}; command -v node)
if [ -x "$node" ] && [ -f "$burnwhy" ]; then
  exec "$node" "$burnwhy" service run ${quoted(launch.settingsFile)}
fi
echo 'Burnwhy or Node is gone. Install them, and run "burnwhy service install".' >&2
exit 1
`;
}
