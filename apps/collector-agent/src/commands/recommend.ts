import { sentences } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { repoNameOf } from '@burnwhy/privacy';
import { markdownText } from '@burnwhy/sessions';
import { chooseSession, openHistory, type AnalysisOptions } from '../history/choose-session';
import { checkoutAround, realDirectory } from '../machine/directory';
import type { FindingKind } from '../recommend/kinds';
import { recommendations, type Subject } from '../recommend/recommendations';
import { dayFilter, type DayOptions } from '../reports/days';
import { wrapped } from '../terminal/layout';
import { colors, print, printable, printJson } from '../terminal/output';
import { findingMarkdown, findingText } from '../views/finding-text';
import { ESTIMATE_NOTE } from '../views/wording';

interface RecommendOptions extends AnalysisOptions, DayOptions {
  all?: boolean;
  session?: string;
  kind?: FindingKind[];
  limit: number;
  markdown?: boolean;
  json?: boolean;
}

type Scope = Omit<Subject, 'covers'> & { repo: string | null };

function scopeOf(given: string, options: RecommendOptions): Scope {
  const directory = realDirectory(given);
  if (options.session !== undefined) {
    const { history, chosen } = chooseSession(options.session, options);
    return { history, sessions: [chosen], repo: chosen.session.repo ?? null, directory: null };
  }
  const history = openHistory(options);
  const checkout = options.all ? null : checkoutAround(directory);
  if (!checkout) return { history, sessions: history.sessions, repo: null, directory: null };

  // Without a remote, sessions cannot be told from those in any other such folder.
  const repo = checkout.remote === null ? null : repoNameOf(checkout.remote);
  const sessions = history.sessions.filter(({ session }) => (session.repo ?? null) === repo);
  return { history, sessions, repo, directory };
}

function basisOf({ sessions, repo, directory }: Scope): string {
  const count = sessions.length;
  if (repo !== null)
    return t('From {count, plural, one {# session} other {# sessions}} in {repo}.', {
      count,
      repo,
    });
  return directory === null
    ? t('From {count, plural, one {# session} other {# sessions}}.', { count })
    : t('From {count, plural, one {# session} other {# sessions}} outside any named repository.', {
        count,
      });
}

export function recommend(directory: string, options: RecommendOptions): void {
  const { kind: kinds, limit, markdown, json } = options;
  const covers = dayFilter(options);
  const whole = scopeOf(directory, options);
  const { calendar } = whole.history;
  const sessions = whole.sessions.filter(({ session, lastRequestAt }) =>
    covers(calendar(session.startedAt), calendar(lastRequestAt)),
  );
  const scope = { ...whole, sessions };
  const found = recommendations({ ...scope, covers }).filter(
    ({ kind }) => !kinds || kinds.includes(kind),
  );
  const findings = found.slice(0, limit);
  const more = found.length - findings.length;

  if (json) {
    printJson({ repo: scope.repo, sessions: sessions.length, findings, more });
    return;
  }
  const notes = [
    found.length === 0 ? t('Nothing to recommend.') : [],
    basisOf(scope),
    more > 0
      ? t('--limit shows up to {more, plural, one {# more finding} other {# more findings}}.', {
          more,
        })
      : [],
    findings.length > 0 ? ESTIMATE_NOTE : [],
  ];
  const closing = printable(sentences(...notes.flat()));
  if (markdown) print(...findings.flatMap(findingMarkdown), `_${markdownText(closing)}_`);
  else print(...findings.flatMap(findingText), ...wrapped(colors.dim(closing)));
}
