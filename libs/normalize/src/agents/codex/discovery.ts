import { contentChunks } from '../../reading/bytes';
import { entryOf, splitLines } from '../../reading/lines';
import type { Source } from '../../reading/source';
import type { Agent, LogFormat } from '../agent';
import { codexAdapter } from './adapter';
import { codexDialect } from './dialect';
import { readLimits } from './limits-reader';
import { envelopeSchema, sessionMetaSchema, type SessionMeta } from './line';
import { originOf, type Origin } from './lineage';
import { skimming } from './skimming';
import { startState, type State } from './state';

export const rolloutFormat: LogFormat<State> = {
  id: 'rollout',
  kind: 'log',
  adapter: codexAdapter,
  sourceName,
  initialState,
  skimming,
};

export const codex: Agent = { dialect: codexDialect, formats: [rolloutFormat], readLimits };

const THREAD_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

// The `session_meta` is the first line, unless something has damaged the file.
const LINES_TO_SEARCH = 5;

/** Archiving moves a rollout and compression renames it, but the rest of its name stays. */
function sourceName(segments: readonly string[]): string | null {
  return /^(rollout-.*)\.jsonl(\.zst)?$/.exec(segments.at(-1) ?? '')?.[1] ?? null;
}

function initialState(source: Source, siblings: readonly Source[]): State {
  return startState(threadIdOf(source), ancestorsOf(source, siblings));
}

function threadIdOf({ name }: Source): string {
  return THREAD_ID.exec(name)?.[0] ?? name;
}

/** A rollout names only its parent; the parent's own rollout names the next one up. */
function ancestorsOf(source: Source, siblings: readonly Source[]): Origin[] {
  const linksOf = (origin: Origin | null): string[] =>
    [origin?.copiedFrom, origin?.spawnedBy].flatMap((id) => id ?? []);
  const ancestors: Origin[] = [];
  const wanted = new Set(linksOf(readOrigin(source)));
  for (const id of wanted) {
    const rollout = siblings.find(({ name }) => name.includes(id));
    const origin = rollout ? readOrigin(rollout) : null;
    if (origin) ancestors.push(origin);
    for (const link of linksOf(origin)) wanted.add(link);
  }
  return ancestors;
}

function readOrigin(source: Source): Origin | null {
  const meta = readMeta(source.path);
  return meta && originOf(meta.id ?? threadIdOf(source), meta);
}

/** A rollout's first `session_meta`, without reading on. */
export function readMeta(path: string): SessionMeta | null {
  try {
    let index = 0;
    for (const line of splitLines(contentChunks(path, 0))) {
      const envelope = envelopeSchema.safeParse(entryOf(line, index)?.value).data;
      if (envelope?.type === 'session_meta') return sessionMetaSchema.parse(envelope.payload);
      if (++index === LINES_TO_SEARCH) break;
    }
  } catch {
    // An unreadable rollout is reported when its own turn comes. Here it only ends the chain.
  }
  return null;
}
