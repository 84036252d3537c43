import { quoted } from './quoting';

// Newer models have one tool, `exec`, whose input is JavaScript that calls the real tools.
// The script is never run or fully parsed: only the literals that matter are picked out.

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|\x60[^\x60\\]*(?:\\.[^\x60\\]*)*\x60`;
// Strings and comments are matched too, so that nothing inside one is taken for a call or a field.
const TOKEN = new RegExp(
  String.raw`\btools\.(?<tool>\w+)\s*\(|["']?\b(?<field>cmd|workdir|chars)["']?\s*:\s*(?<value>${STRING})|(?<text>${STRING})|//[^\n]*`,
  'gs',
);
const LIMIT_FIELD = /\b(yield_time_ms|timeout_ms|max_output_tokens|max_tokens)["']?\s*:\s*\d+,?/g;

const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

export interface Script {
  /** The distinct tools that it calls. */
  tools: string[];
  /** Each begins with a `cd` where its call names a directory. */
  commands: string[];
  /** Its other string literals, among which a patch would be. */
  texts: string[];
  /** It types something into a running process. */
  sendsInput: boolean;
  /** The source, less timeouts, output caps and layout. */
  canonical: string;
}

type Fields = Partial<Record<string, string>>;

function valueOf(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(.)/gs, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
}

export function inspectScript(source: string): Script {
  const tools = new Set<string>();
  const texts: string[] = [];
  const calls: Fields[] = [];
  let fields: Fields | null = null;
  for (const { groups } of source.matchAll(TOKEN)) {
    const { tool, field, value, text }: Fields = groups ?? {};
    if (text) texts.push(valueOf(text));
    if (tool) tools.add(tool);
    if (tool || (field && fields?.[field] !== undefined)) fields = null;
    if (!field || !value) continue;
    if (!fields) calls.push((fields = {}));
    fields[field] = valueOf(value);
  }
  return {
    tools: [...tools],
    commands: calls.flatMap(({ cmd, workdir }) => {
      if (!cmd) return [];
      return workdir ? `cd ${quoted(workdir)}\n${cmd}` : cmd;
    }),
    texts,
    sendsInput: calls.some(({ chars }) => chars),
    canonical: source.replace(LIMIT_FIELD, '').replace(/\s+/g, ' ').trim(),
  };
}
