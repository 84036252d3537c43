import { LISTED_DIALECTS } from '@burnwhy/normalize';
import { withIsoTime } from '@burnwhy/sessions';
import { z } from 'zod';
import { auditReport } from '../audit/audit-report';
import { listedAgentSchema } from '../listed-agent';
import { realDirectory } from '../machine/directory';
import { listedSession } from '../commands/list';
import { openHistory } from '../history/choose-session';
import { Finder } from '../investigation/finder';
import type { Found } from '../investigation/found';
import { openSession } from '../investigation/open-session';
import { thisMachine } from '../machine/stores';
import { hitsOf, touchesIn } from '../reports/search-report';
import { offsetSchema as offset, PAGE_ITEMS, pageOf } from './paging';
import { sessionSchema, tool, type Tool } from './tool';

const HITS_PER_SESSION = 3;
const LARGEST_FILES = 8;

function briefly({ sessionId, agent, repo, total, items }: Found<{ at: number }>): object {
  const first = items.slice(0, HITS_PER_SESSION).map(withIsoTime);
  return { sessionId, agent, repo, usd: total.usd, hits: items.length, first };
}

/** One more than a page can hold tells whether there is another. */
const enoughFor = (start: number): number => start + PAGE_ITEMS + 1;

const search = tool(
  'search',
  'Search past coding-agent sessions on this machine, the most recent first. A message must hold every word and "phrase". Filters: tool: server: cmd: path: is:error kind:prompt|reply|thinking|call|result agent: model: repo: branch: flag: after:YYYY-MM-DD before:YYYY-MM-DD',
  {
    query: z.string(),
    session: sessionSchema.optional().describe('List every hit in this one'),
    offset,
  },
  (input, options) => {
    const finder = new Finder(options);
    if (input.session === undefined) {
      const { sessions } = finder.find(hitsOf(input.query), enoughFor(input.offset));
      return pageOf(sessions, input.offset, briefly);
    }
    const hits = hitsOf(input.query).pick(openSession(input.session, options), finder.settings);
    return pageOf(hits, input.offset, withIsoTime);
  },
);

const listSessions = tool(
  'list_sessions',
  'List sessions, the most recent first, with estimated cost, efficiency score and number of red flags.',
  { repo: z.string().optional().describe("A part of the repository's name"), offset },
  ({ repo = '', offset: start }, options) => {
    const history = openHistory(options);
    const sessions = history.sessions.filter(({ session }) =>
      (session.repo ?? '').toLowerCase().includes(repo.toLowerCase()),
    );
    return pageOf(sessions, start, (local) => {
      const { total, ...listed } = listedSession(history, local);
      return { ...listed, turns: total.requests, usd: total.usd };
    });
  },
);

const fileHistory = tool(
  'file_history',
  'List each time that a session read or edited a file, the most recent first.',
  { path: z.string().describe('Any part of its path'), offset },
  (input, options) => {
    const { sessions } = new Finder(options).find(touchesIn(input.path), enoughFor(input.offset));
    const touches = sessions.flatMap(({ sessionId, items }) =>
      items.toReversed().map((touch) => ({ sessionId, ...touch })),
    );
    return pageOf(touches, input.offset, withIsoTime);
  },
);

const contextAudit = tool(
  'context_audit',
  'Show the instruction files that each agent loads in a directory, their size, and what to move.',
  { directory: z.string().default('.'), agent: listedAgentSchema.optional(), offset },
  ({ directory, agent, offset: start }) => {
    const dialects = LISTED_DIALECTS.filter(({ id }) => agent === undefined || id === agent);
    const where = { directory: realDirectory(directory), machine: thisMachine(), maxTokens: null };
    const audits = auditReport(dialects, where).agents.filter(({ files }) => files.length > 0);
    return pageOf(audits, start, ({ id, estimatedAlwaysOnTokens, files, advice }) => ({
      agent: id,
      estimatedAlwaysOnTokens,
      files: files.length,
      largest: files
        .toSorted((left, right) => right.alwaysOnChars - left.alwaysOnChars)
        .slice(0, LARGEST_FILES)
        .map(({ path, load, estimatedTokens }) => ({ path, load, estimatedTokens })),
      advice,
    }));
  },
);

export const HISTORY_TOOLS: Tool[] = [search, listSessions, fileHistory, contextAudit];
