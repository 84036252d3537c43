import { escapedParts, spansBeforeUnescaping, unescaped } from './escapes';
import { blankMarkers, markedParts, markerOf } from './markers';
import { RANDOM, randomRunsIn } from './random-runs';
import type { Finding } from './rule';
import { RULES } from './rules';
import { ownHomeIn } from './rules/personal';
import { createScanner } from './scanner';
import type { TeamPatterns } from './team-patterns';

export interface RedactOptions {
  /** This machine's home directory. Those in the usual places are found without it. */
  home?: string;
  team?: TeamPatterns;
  /** For names, which are often ids, and so random by nature. */
  keepsRandom?: boolean;
}

/** Enough for coloured output, in JSON, in JSON. */
const MAX_LAYERS = 3;
/** Two passes settle real text. The limit keeps the time linear for text built to need more. */
const MAX_PASSES = 6;

let scanner: ReturnType<typeof createScanner> | undefined;
/** Built at its first use, which a report that is answered from the cache never reaches. */
const scan = (text: string): Finding[] => (scanner ??= createScanner(RULES))(text);
const RULE_NAMES = new Set([...RULES.map(({ name }) => name), RANDOM]);

/**
 * Replaces secrets, e-mail addresses and home directories with `[redacted:RULE]`. Redact before
 * cutting a text short: half a token matches no rule.
 */
export function redact(text: string, options: RedactOptions = {}): string {
  let current = text;
  for (let pass = 0; pass < MAX_PASSES; pass += 1) {
    const next = redactOnce(current, options);
    if (next === current || isSettled(next, options)) return next;
    current = next;
  }
  return current;
}

/** A marker changes its neighbours' surroundings, which can reveal a secret that was glued on. */
function isSettled(text: string, options: RedactOptions): boolean {
  return markedParts(text).every(({ start, end }) => {
    const part = text.slice(start, end);
    return redactOnce(part, options) === part;
  });
}

function redactOnce(text: string, options: RedactOptions): string {
  const isRule = (name: string): boolean =>
    RULE_NAMES.has(name) || options.team?.names.has(name) === true;
  const { blanked, markers } = blankMarkers(text, isRule);
  const known = merged(findInLayers(blanked, options, MAX_LAYERS));
  // Only among the rest, so that a secret is named by its own rule, and its name is kept.
  const findings = options.keepsRandom ? known : known.concat(randomRunsBetween(known, blanked));
  if (findings.length === 0) return text;

  let result = '';
  let position = 0;
  for (const { rule, start, end } of merged([...markers, ...findings])) {
    result += text.slice(position, start) + markerOf(rule);
    position = end;
  }
  return result + text.slice(position);
}

function randomRunsBetween(known: readonly Finding[], text: string): Finding[] {
  let next = 0;
  return randomRunsIn(text).filter(({ start, end }) => {
    while ((known[next]?.end ?? Infinity) <= start) next += 1;
    return (known[next]?.start ?? Infinity) >= end;
  });
}

/** Every layer is searched, since nothing says whether `\n` is an escape or part of `C:\new`. */
function findInLayers(text: string, options: RedactOptions, layersLeft: number): Finding[] {
  const findings = scan(text).concat(ownHomeIn(text, options.home), options.team?.find(text) ?? []);
  if (layersLeft === 0) return findings;
  const innerFindings = escapedParts(text).flatMap(({ start, end }) => {
    const part = text.slice(start, end);
    const found = merged(findInLayers(unescaped(part), options, layersLeft - 1));
    return spansBeforeUnescaping(part, found).map((one) => ({
      ...one,
      start: start + one.start,
      end: start + one.end,
    }));
  });
  return findings.concat(innerFindings);
}

const RANKS = new Map([...RULE_NAMES].map((name, rank) => [name, rank]));
const rank = ({ rule }: Finding): number => RANKS.get(rule) ?? RANKS.size;

/** Overlapping findings become one, named by the first; of two at one place, the more specific. */
function merged(findings: readonly Finding[]): Finding[] {
  const result: Finding[] = [];
  for (const finding of findings.toSorted((a, b) => a.start - b.start || rank(a) - rank(b))) {
    const last = result.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else result.push({ rule: finding.rule, start: finding.start, end: finding.end });
  }
  return result;
}
