import { describeIssue, type RuleConfig } from '@burnwhy/contract';
import { checkedRuleConfigSchema } from '@burnwhy/detectors/custom-patterns';
import { CommandError, EXIT, messageOf } from '../errors';
import { parseJsonFile } from '../state/json-file';

/** Any fault is fatal: a check in CI must not pass because half of its rules were dropped. */
export function readRulesFile(path: string): RuleConfig {
  let fault: string;
  try {
    const parsed = checkedRuleConfigSchema.safeParse(parseJsonFile(path));
    if (parsed.success) return parsed.data;
    fault = describeIssue(parsed.error);
  } catch (error) {
    fault = messageOf(error);
  }
  throw new CommandError(`Cannot use ${path}: ${fault}.`, EXIT.usage);
}
