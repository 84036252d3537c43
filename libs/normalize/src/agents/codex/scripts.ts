// Newer models have one tool, `exec`, whose input is JavaScript that calls the real tools.
// The script is never run or fully parsed: only the literals that matter are picked out.

const TOOL_CALL = /\btools\.(\w+)\s*\(/g;
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|\x60[^\x60\\]*(?:\\.[^\x60\\]*)*\x60`;
const STRING_FIELD = new RegExp(String.raw`\b(cmd|workdir|chars)["']?\s*:\s*(${STRING})`, 'gs');
const LIMIT_FIELD = /\b(yield_time_ms|timeout_ms|max_output_tokens|max_tokens)["']?\s*:\s*\d+,?/g;

const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

export interface Script {
  /** The distinct tools that it calls. */
  tools: string[];
  commands: string[];
  directory: string | null;
  /** It types something into a running process. */
  sendsInput: boolean;
  /** The source, less timeouts, output caps and layout. */
  canonical: string;
}

export function unescape(source: string): string {
  return source.replace(/\\(.)/gs, (_, character: string) => ESCAPES[character] ?? character);
}

export function inspectScript(source: string): Script {
  const fields = [...source.matchAll(STRING_FIELD)];
  const valuesOf = (name: string): string[] =>
    fields
      .filter(([, field]) => field === name)
      .map(([, , literal = '']) => unescape(literal.slice(1, -1)));
  return {
    tools: [...new Set([...source.matchAll(TOOL_CALL)].map(([, tool = '']) => tool))],
    commands: valuesOf('cmd'),
    directory: valuesOf('workdir')[0] ?? null,
    sendsInput: valuesOf('chars').some((chars) => chars !== ''),
    canonical: source.replace(LIMIT_FIELD, '').replace(/\s+/g, ' ').trim(),
  };
}
