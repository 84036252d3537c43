import { describeIssue, type RuleConfig } from '@burnwhy/contract';
import { checkedRuleConfigSchema } from '@burnwhy/detectors/custom-patterns';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { CommandError, EXIT, messageOf, systemCodeOf } from '../errors';

/** Windows PowerShell saves text as UTF-16. */
const ENCODINGS_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Any fault is fatal: a check in CI must not pass because half of its rules were dropped. */
export function readRulesFile(path: string): RuleConfig {
  try {
    return checkedRuleConfigSchema.parse(jsonOf(textOf(readFileSync(path))));
  } catch (error) {
    throw new CommandError(`Cannot use ${path}: ${faultOf(error)}.`, EXIT.usage);
  }
}

function faultOf(error: unknown): string {
  if (error instanceof z.ZodError) return describeIssue(error);
  return systemCodeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
}

function textOf(bytes: Buffer): string {
  const encoding = ENCODINGS_BY_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    // Read leniently, a pattern with an accent in it would never match.
    throw new Error('it must be saved as UTF-8', { cause });
  }
}

function jsonOf(text: string): unknown {
  if (text.trim() === '') throw new Error('it is empty; {} means the defaults');
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = messageOf(cause)
      .replace(/(?: in JSON)? at position (\d+).*/, (_, position: string) => {
        return ` on line ${text.slice(0, Number(position)).split('\n').length}`;
      })
      .replace(/\s+/g, ' ');
    throw new Error(`it is not JSON (${reason})`, { cause });
  }
}
