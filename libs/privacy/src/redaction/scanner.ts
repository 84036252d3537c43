import { createKeywordSearch } from './keywords';
import type { Finding, Rule } from './rule';

interface Candidate {
  rule: Rule;
  sticky: RegExp;
}

/**
 * Reads a text once for every rule's keywords, and tries a rule only where one of its own stands.
 * Each try is bounded, so the time is linear whatever the text holds.
 */
export function createScanner(rules: readonly Rule[]): (text: string) => Finding[] {
  const candidatesOf = new Map<string, Candidate[]>();
  for (const rule of rules) {
    const candidate = { rule, sticky: new RegExp(rule.pattern, `${rule.pattern.flags}dy`) };
    for (const keyword of rule.keywords.map((word) => word.toLowerCase())) {
      candidatesOf.set(keyword, [...(candidatesOf.get(keyword) ?? []), candidate]);
    }
  }
  const search = createKeywordSearch([...candidatesOf.keys()]);

  return (text) => {
    const findings: Finding[] = [];
    const consumed = new Map<Candidate, number>();
    search(text, (keyword, start) => {
      for (const candidate of candidatesOf.get(keyword) ?? []) {
        if (start < (consumed.get(candidate) ?? 0)) continue;
        candidate.sticky.lastIndex = start;
        const match = candidate.sticky.exec(text);
        if (!match) continue;
        consumed.set(candidate, candidate.sticky.lastIndex);
        const finding = findingOf(candidate.rule, match);
        if (finding) findings.push(finding);
      }
    });
    return findings;
  };
}

function findingOf(rule: Rule, match: RegExpExecArray): Finding | null {
  const groups = match.groups ?? {};
  const secret = groups.secret ?? match[0];
  if (secret === '' || rule.accepts?.(secret, groups) === false) return null;
  const start = match.indices?.groups?.secret?.[0] ?? match.index;
  return { rule: rule.name, start, end: start + secret.length };
}
