import { describeIssue, type RuleConfig } from '@burnwhy/contract';
import { checkedRuleConfigSchema } from '@burnwhy/detectors/custom-patterns';
import { t } from '@burnwhy/messages';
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
    throw new CommandError(
      t('Cannot use {path}: {reason}.', { path, reason: faultOf(error) }),
      EXIT.usage,
    );
  }
}

function faultOf(error: unknown): string {
  if (error instanceof z.ZodError) return describeIssue(error);
  return systemCodeOf(error) === 'ENOENT' ? t('there is no such file') : messageOf(error);
}

function textOf(bytes: Buffer): string {
  const encoding = ENCODINGS_BY_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    // Read leniently, a pattern with an accent in it would never match.
    throw new Error(t('it must be saved as UTF-8'), { cause });
  }
}

function jsonOf(text: string): unknown {
  if (text.trim() === '') throw new Error(t('it is empty; {} means the defaults'));
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = messageOf(cause)
      .replace(/(?: in JSON)? at position (\d+).*/, (_, position: string) => {
        return ` ${t('on line {line}', { line: text.slice(0, Number(position)).split('\n').length })}`;
      })
      .replace(/\s+/g, ' ');
    throw new Error(t('it is not JSON ({reason})', { reason }), { cause });
  }
}
