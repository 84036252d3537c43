import {
  InstructionReader,
  type Dialect,
  type InstructionFile,
  type Machine,
} from '@burnwhy/normalize';
import { relative, sep } from 'node:path';
import { adviceFor } from './advice';
import { CHARS_PER_TOKEN, estimateTokens } from './estimate';

export interface AuditedFile extends Pick<
  InstructionFile,
  'path' | 'scope' | 'load' | 'chars' | 'alwaysOnChars' | 'importedBy'
> {
  estimatedTokens: number;
  cutChars: number;
}

export interface AgentAudit {
  id: string;
  name: string;
  alwaysOnChars: number;
  estimatedAlwaysOnTokens: number;
  overLimit: boolean;
  files: AuditedFile[];
  advice: string[];
}

export interface AuditReport {
  directory: string;
  charsPerToken: number;
  maxTokens: number | null;
  agents: AgentAudit[];
}

interface AuditOptions {
  /** Absolute, with links resolved, as an agent sees its working directory. */
  directory: string;
  machine: Machine;
  maxTokens: number | null;
}

export function auditReport(dialects: readonly Dialect[], options: AuditOptions): AuditReport {
  const { directory, maxTokens } = options;
  const agents = dialects.map((dialect) => auditAgent(dialect, options));
  return { directory, charsPerToken: CHARS_PER_TOKEN, maxTokens, agents };
}

function auditAgent(dialect: Dialect, { directory, machine, maxTokens }: AuditOptions): AgentAudit {
  const found = new InstructionReader(machine).read(dialect, directory) ?? { files: [], gaps: [] };
  const scopes = new Map(found.files.map(({ path, scope }) => [path, scope]));
  const nameOf = (path: string): string => {
    const scope = scopes.get(path) ?? (path.startsWith(directory + sep) ? 'repo' : 'user');
    if (scope === 'repo') return relative(directory, path).replaceAll(sep, '/');
    return path.startsWith(machine.home + sep) ? `~${path.slice(machine.home.length)}` : path;
  };

  const alwaysOnChars = found.files.reduce((sum, file) => sum + file.alwaysOnChars, 0);
  const estimatedAlwaysOnTokens = estimateTokens(alwaysOnChars);
  return {
    id: dialect.id,
    name: dialect.name,
    alwaysOnChars,
    estimatedAlwaysOnTokens,
    overLimit: estimatedAlwaysOnTokens > (maxTokens ?? Infinity),
    files: found.files.map((file) => ({
      path: nameOf(file.path),
      scope: file.scope,
      load: file.load,
      chars: file.chars,
      estimatedTokens: estimateTokens(file.chars),
      alwaysOnChars: file.alwaysOnChars,
      cutChars: file.cut?.chars ?? 0,
      importedBy: file.importedBy && nameOf(file.importedBy),
    })),
    advice: adviceFor(found, { dialect, nameOf, maxTokens }),
  };
}
