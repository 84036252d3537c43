import { z } from 'zod';
import type { Draft } from '../../adapter/drafts';
import { countOrNull, optionalNumber, parseJson } from '../../adapter/lenient';
import { failureOf, type FailureNotices } from '../../adapter/tools';
import { flatten, type ResponseItem } from './line';
import type { Outcome } from './state';

// An output has no error flag. How its call ended is told by an event, where the version saves
// one, and otherwise by the header that the harness puts before the program's own output.

const FAILURES: FailureNotices = [
  ['refused', /^(exec command|patch) rejected by user|^user (rejected|cancelled) /],
  ['interrupted', /^(Wall time: [\d.]+ seconds\n)?aborted( by user|$)/],
  ['edit-mismatch', /^(Script error:\s*)?apply_patch verification failed: Failed to find/],
  ['not-found', /^(Script error:\s*)?apply_patch verification failed: Failed to read/],
  ['sandbox', /^(failed in sandbox|sandbox (denied|error))|^exec_command failed.*Sandbox/],
  ['denied', /^(patch rejected|approval policy is)|^exec_command failed.*Rejected/],
  ['timeout', /^command timed out/],
];

const OTHER_FAILURE =
  /^(\w+ failed\b|apply_patch verification failed|failed to parse function|unsupported call)/;
const HEADER_START = /^(Chunk ID|Command|Exit code|Wall time|Script \w+)\b/;
const HEADER_END = '\nOutput:\n';
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d{1,10})$/m;
const WALL_TIME = /^Wall time:? ([\d.]+) seconds$/m;
const TRUNCATION =
  /…\d+ (tokens|chars) truncated…|\[\.\.\. omitted \d+ of|^Warning: truncated output/m;

const jsonOutputSchema = z.object({
  output: z.string(),
  metadata: z.object({ exit_code: optionalNumber, duration_seconds: optionalNumber }),
});

const printedResultSchema = z.object({ output: z.string(), exit_code: optionalNumber });

interface Output {
  body: string;
  exitCode: number | null;
  seconds: number | null;
  scriptFailed: boolean;
}

export function outputDraft(toolUseId: string, item: ResponseItem, told: Outcome | null): Draft {
  const { text, images } =
    typeof item.output === 'string' ? { text: item.output, images: 0 } : flatten(item.output);
  const output = jsonOutput(text) ?? headedOutput(text);
  const exitCode = told?.exitCode ?? output.exitCode;
  // Past a clean exit, words like these are the program's own.
  const isHarnessText = output.body === text || output.scriptFailed || (exitCode ?? 0) !== 0;
  const failure = isHarnessText ? failureOf(output.body, FAILURES) : null;
  const isError =
    (exitCode ?? 0) !== 0 ||
    (told?.failed ?? false) ||
    output.scriptFailed ||
    (exitCode === null && (failure !== null || OTHER_FAILURE.test(text)));
  return {
    kind: 'tool-result',
    toolUseId,
    isError,
    text: output.body,
    result: {
      chars: text.length,
      images,
      truncated: TRUNCATION.test(output.body),
      exitCode,
      failure: isError ? failure : null,
      durationMs: output.seconds === null ? null : countOrNull(output.seconds * 1000),
    },
  };
}

export function exitCodeOf(value: string | number | null | undefined): number | null {
  const code = Number(value ?? Number.NaN);
  return Number.isSafeInteger(code) ? code : null;
}

function jsonOutput(text: string): Output | null {
  if (!text.startsWith('{"output"')) return null;
  const parsed = jsonOutputSchema.safeParse(parseJson(text)).data;
  if (!parsed) return null;
  return {
    body: parsed.output,
    exitCode: exitCodeOf(parsed.metadata.exit_code),
    seconds: parsed.metadata.duration_seconds ?? null,
    scriptFailed: false,
  };
}

function headedOutput(text: string): Output {
  const headerEnd = HEADER_START.test(text) ? text.indexOf(HEADER_END) : -1;
  const header = text.slice(0, Math.max(headerEnd, 0));
  const isScript = header.startsWith('Script ');
  const rest = headerEnd === -1 ? text : text.slice(headerEnd + HEADER_END.length);
  const body = isScript ? rest.trimStart() : rest;
  // A script that completed says nothing of its command, unless it printed the whole result.
  const printed =
    isScript && body.startsWith('{') ? printedResultSchema.safeParse(parseJson(body)).data : null;
  const seconds = Number(WALL_TIME.exec(header)?.[1]);
  return {
    body: printed?.output ?? body,
    exitCode: exitCodeOf(printed?.exit_code ?? EXIT_CODE.exec(header)?.[1]),
    seconds: Number.isFinite(seconds) ? seconds : null,
    scriptFailed: header.startsWith('Script failed'),
  };
}
