import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { optionalText, textOrNull } from '../../adapter/lenient';
import type { Source } from '../../reading/source';
import type { Agent, LogFormat } from '../agent';
import { readAccount } from './account-reader';
import { claudeCodeAdapter } from './adapter';
import { claudeCodeDialect } from './dialect';
import { listingIn, registrationIn } from './live';
import { skimming } from './skimming';
import { startState, type State } from './state';

const transcript: LogFormat<State> = {
  id: 'transcript',
  kind: 'log',
  adapter: claudeCodeAdapter,
  sourceName,
  initialState,
  skimming,
};

export const claudeCode: Agent = {
  dialect: claudeCodeDialect,
  formats: [transcript],
  readAccount,
  registrationIn,
  listingIn,
};

/** Folders of tool output and notes, which can be JSON lines too. */
const NOT_TRANSCRIPTS: ReadonlySet<string> = new Set(['tool-results', 'memory']);

/** The path below the project's folder, whose own name differs from machine to machine. */
function sourceName(segments: readonly string[]): string | null {
  const projects = segments.indexOf('projects');
  if (projects === -1 || !segments.at(-1)?.endsWith('.jsonl')) return null;
  const below = segments.slice(Math.min(projects + 2, segments.length - 1));
  return below.some((folder) => NOT_TRANSCRIPTS.has(folder)) ? null : below.join('/');
}

function initialState({ name, path }: Source): State {
  const sessionId = name.replace(/\/.*|\.jsonl$/s, '');
  const id = /(?:^|\/)agent-([^/]+)\.jsonl$/.exec(name)?.[1];
  if (!id) return startState(name, sessionId, null);
  const { agentType, toolUseId } = readMeta(path.replace(/\.jsonl$/, '.meta.json'));
  return startState(name, sessionId, {
    id,
    type: textOrNull(agentType),
    toolUseId: textOrNull(toolUseId),
  });
}

const metaSchema = z.object({ agentType: optionalText, toolUseId: optionalText });

function readMeta(path: string): z.infer<typeof metaSchema> {
  try {
    return metaSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    // Most versions write none. The parent's own lines still tie the subagent to its call.
    return {};
  }
}
