import { commandLine } from '../hooks/command-line';

export interface ScriptPlan {
  home: string;
  node: string;
  /** The folders of the PATH, in which to look for another Node. */
  searchPath: readonly string[];
  command: string;
  /** A copy of the command, for when it is removed together with Node. */
  spareCommand: string;
  settingsFile: string;
}

/** The folder of one version of Node, as nvm, fnm, asdf, mise, Volta and Homebrew name it. */
export function versionFolderOf(node: string): string | null {
  return /^.*\/v?\d+\.\d+\.\d+(?:_\d+)?(?=\/)/.exec(node)?.[0] ?? null;
}

function quoted(word: string): string {
  return commandLine([word], 'linux');
}

/** A pattern for the same program in all the other versions' folders. */
function otherVersionsOf(node: string): string[] {
  const folder = versionFolderOf(node);
  if (folder === null) return [];
  return [`${quoted(folder.replace(/[^/]+$/, ''))}*${quoted(node.slice(folder.length))}`];
}

/** A service outlives versions of Node, so it is started by a script that can find the next one. */
export function startScriptOf(plan: ScriptPlan): string {
  const { home, node, searchPath, command, spareCommand, settingsFile } = plan;
  const others = [...otherVersionsOf(node), ...searchPath.map((path) => quoted(`${path}/node`))];
  return `#!/bin/sh
# Written by "burnwhy service install", which replaces it.
export HOME=${quoted(home)}
installed_node=${quoted(node)}
burnwhy=${quoted(command)}

# If Node is still there, Burnwhy was removed on purpose.
[ -f "$burnwhy" ] || [ -x "$installed_node" ] || burnwhy=${quoted(spareCommand)}

for node in "$installed_node" ${others.join(' ')}; do
  if "$node" "$burnwhy" --version >/dev/null 2>&1; then
    exec "$node" "$burnwhy" service run ${quoted(settingsFile)}
  fi
done
echo 'Burnwhy or Node is gone. Install them, and run "burnwhy service install".' >&2
exit 1
`;
}
