import { agentIdSchema, MAX_NAME_LENGTH, remembering } from '@burnwhy/contract';
import { redactName } from '../redaction/redact-name';
import { clip } from './bounds';
import { idKey } from './digests';
import type { Mask } from './mask';

// A transcript can hold anything in a field meant for a name. Only what has a name's shape passes.
// Secrets are redacted first, since masking or cutting one would hide it from the rules.

/** Replaces a name that does not look like one. */
export const OTHER = 'other';

/** One word: no spaces, slashes or quotes, so neither a sentence, a path nor a command. */
const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.:@+-]{0,127}$/u;

function isName(text: string): boolean {
  return text.length <= MAX_NAME_LENGTH && NAME.test(text);
}

const checkedWord = remembering((name) =>
  isName(name) ? (clip(redactName(name), MAX_NAME_LENGTH) ?? OTHER) : OTHER,
);

/** A word of the vendor's, such as a stop reason, a tier or a version. */
export function vendorName(name: string | null): string | undefined {
  return name ? checkedWord(name) : undefined;
}

/** A name that a person may have chosen: of an MCP server, a skill, a subagent or a provider. */
export function chosenName(name: string | null, mask: Mask): string | undefined {
  if (!name) return undefined;
  return isName(name) ? clip(mask(redactName(name)), MAX_NAME_LENGTH) : OTHER;
}

/** A session's or a thread's id. An odd one is hashed, not replaced, so that two stay distinct. */
export const nativeId = remembering((id) => (isName(id) && redactName(id) === id ? id : idKey(id)));

export function agentId(agent: string): string {
  return agentIdSchema.safeParse(agent).success ? agent : OTHER;
}

/** Git refuses these in a branch, so text that has them is something else. */
const NOT_A_BRANCH = /^\/|[ \n\\:~]/;

export function branchName(branch: string | null, mask: Mask): string | undefined {
  if (!branch || NOT_A_BRANCH.test(branch)) return undefined;
  return clip(mask(redactName(branch)), MAX_NAME_LENGTH);
}

/** Up to five words, since some agents record a display name such as `Model 2 Pro (High)`. */
const MODEL = /^[\p{L}\p{N}_.:@+/=()[\]<>-]+(?: [\p{L}\p{N}.()-]+){0,4}$/u;
/** A file, a URL or a cloud project's resource. `vendor/model` is none of these. */
const LOCATION = /^[/~.]|\\|[:=@]\/|^projects\/|\.(?:gguf|ggml|safetensors|bin|onnx)$/i;
const ARN_ACCOUNT = /(arn:[\w-]{1,20}:[\w-]{1,30}:[\w-]{0,30}:)\d+/;

export function modelName(model: string | null, mask: Mask): string | undefined {
  if (!model) return undefined;
  const redacted = redactName(model);
  const name = LOCATION.test(model) ? mask(lastPart(redacted)) : withoutOwner(redacted, mask);
  const isSentence = name.includes(' ') && !/\d/.test(name);
  return name.length <= MAX_NAME_LENGTH && MODEL.test(name) && !isSentence ? name : OTHER;
}

/** The last part is not masked: a login such as `claude` must not cost a model its price. */
function withoutOwner(model: string, mask: Mask): string {
  const name = model.replace(ARN_ACCOUNT, '$1');
  const start = name.lastIndexOf('/') + 1;
  return start === 0 ? name : mask(name.slice(0, start)) + name.slice(start);
}

function lastPart(location: string): string {
  const parts = location.split(/[\\/]/).filter((part) => part !== '');
  const isBareHost = location.includes('://') && parts.length <= 2;
  return isBareHost ? '' : (parts.at(-1) ?? '');
}

/** The agent's name for a kind of entry, such as `event_msg.token_count`. */
const ENTRY_TYPE = /^[a-z][\w-]*(?:[.:][a-z][\w-]*){0,2}$/i;
const MAX_ENTRY_TYPE_LENGTH = 64;

export const entryTypeName = remembering((type) => {
  const isType = type.length <= MAX_ENTRY_TYPE_LENGTH && ENTRY_TYPE.test(type);
  return isType && redactName(type) === type ? type : OTHER;
});
