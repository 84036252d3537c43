import { DIALECTS } from '@burnwhy/normalize/dialects';
import { resolve } from 'node:path';
import { PROXY_VARIABLES } from '../network/proxy';
import { AUTHORITY_VARIABLES } from '../network/trust';

// A service is started without the shell's variables. It is given those that the shipper reads,
// and no others, since a shell holds secrets.

type Environment = Record<string, string | undefined>;

const OWN_FOLDERS = [
  'BURNWHY_HOME',
  'XDG_CONFIG_HOME',
  'XDG_DATA_HOME',
  'XDG_CACHE_HOME',
  'APPDATA',
  'LOCALAPPDATA',
];

const AGENTS_FOLDERS = DIALECTS.flatMap(({ locations }) => locations)
  .flatMap(({ overrides, defaults }) => [...overrides, ...Object.values(defaults).flat()])
  .flatMap((template) => /^\$(?!BURNWHY_)(\w+)/.exec(template)?.[1] ?? []);

const INSTRUCTION_NAMES = DIALECTS.flatMap(({ instructions }) => instructions.groups).flatMap(
  ({ filesVariable }) => filesVariable ?? [],
);

const PATHS = new Set([...OWN_FOLDERS, ...AGENTS_FOLDERS, ...AUTHORITY_VARIABLES]);
const KEPT = [...PATHS, ...PROXY_VARIABLES, ...INSTRUCTION_NAMES, 'BURNWHY_SHARING'];

/** Paths are made absolute, as the service has another working directory. */
export function variablesToKeep(env: Environment): Record<string, string> {
  return Object.fromEntries(
    KEPT.flatMap((name) => {
      const value = env[name];
      return value ? [[name, PATHS.has(name) ? resolve(value) : value]] : [];
    }),
  );
}

/** Whatever the service manager has set for them gives way, as does a connection of its own. */
export function adoptVariables(kept: Record<string, string>, env: Environment): void {
  for (const name of [...KEPT, 'BURNWHY_URL', 'BURNWHY_TOKEN']) Reflect.deleteProperty(env, name);
  Object.assign(env, kept);
}
