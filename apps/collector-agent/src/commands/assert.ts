import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';
import { chooseSession, type AnalysisOptions } from '../history/choose-session';
import { runChecks, type Check, type Limits } from '../reports/checks';
import { formatCount, formatUsd } from '../terminal/format';
import { wrapped } from '../terminal/layout';
import { colors, print, printJson } from '../terminal/output';

export interface AssertOptions extends AnalysisOptions {
  /** False after `--no-loops`. */
  loops: boolean;
  critical: boolean;
  maxErrors?: number;
  maxTurns?: number;
  maxTokens?: number;
  maxCost?: number;
  json?: boolean;
}

const LABELS: Record<Check['name'], string> = {
  loops: t('Loops'),
  critical: t('Critical flags'),
  errors: t('Failed calls'),
  turns: t('Turns'),
  tokens: t('Tokens, less cache reads'),
  cost: t('Cost'),
};

export function assert(name: string | undefined, options: AssertOptions): void {
  const limits: Limits = {
    loops: options.loops ? undefined : 0,
    critical: options.critical ? undefined : 0,
    errors: options.maxErrors,
    turns: options.maxTurns,
    tokens: options.maxTokens,
    cost: options.maxCost,
  };
  if (Object.values(limits).every((limit) => limit === undefined)) {
    throw new CommandError(t('Name a check, such as --no-loops or --max-tokens 2M.'), EXIT.usage);
  }

  const { history, chosen } = chooseSession(name, options);
  const checks = runChecks(history, history.analyse(chosen), limits);
  const passed = checks.every((check) => check.passed);
  const sessionId = chosen.session.nativeId;
  if (options.json) printJson({ sessionId, passed, checks });
  else print(...wrapped(t('Session {sessionId}', { sessionId })), ...checks.map(lineOf));
  process.exitCode = passed ? EXIT.done : EXIT.undone;
}

function lineOf({ name, limit, actual, passed }: Check): string {
  const format = name === 'cost' ? formatUsd : formatCount;
  const unknown =
    name === 'cost' ? t('unknown, as a price or a count is missing') : t('not recorded');
  const verdict = passed ? colors.green('ok  ') : colors.red('FAIL');
  const figures = t('{actual}; at most {limit}', {
    actual: actual === null ? unknown : format(actual),
    limit: format(limit),
  });
  return `${verdict}  ${LABELS[name]}: ${figures}`;
}
