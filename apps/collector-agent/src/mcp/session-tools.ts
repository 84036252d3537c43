import { causeLabel } from '@burnwhy/costs';
import {
  commandsLens,
  diffsLens,
  errorsLens,
  eventsOf,
  filesOf,
  headlineOf,
  promptsLens,
  readablePrompt,
  textOf,
  toolsOf,
  type SessionEvent,
  type SessionView,
} from '@burnwhy/sessions';
import { z } from 'zod';
import { CommandError } from '../errors';
import { openSession } from '../investigation/open-session';
import { worstFirst } from '../reports/flag-report';
import { excerpt, offsetSchema as offset, pageOf, type Page } from './paging';
import { sessionSchema as session, tool, type Tool } from './tool';

const TOP = 5;
const GLANCE_CHARS = 300;
const READING_CHARS = 1500;

function messageOf(event: SessionEvent, length: number, start?: number): object {
  const { thread, turn, abandoned } = event;
  const result = event.kind === 'call' ? event.result : null;
  const text = textOf(event);
  return {
    thread,
    turn,
    what: headlineOf(event) + (abandoned ? ', abandoned' : ''),
    text: excerpt(text && event.kind === 'prompt' ? readablePrompt(text) : text, length, start),
    result: excerpt(result?.text, length, start),
  };
}

function overviewOf(view: SessionView): object {
  const { sessionId, agent, repo, branch, total, models, prompts, subagents, peakContext } = view;
  const firstPrompt = promptsLens(view)[0]?.text;
  return {
    ...{ sessionId, agent, repo, branch, total, models, prompts, subagents, peakContext },
    startedAt: new Date(view.startedAt).toISOString(),
    firstPrompt: excerpt(firstPrompt && readablePrompt(firstPrompt), GLANCE_CHARS),
    score: view.score.value,
    causes: view.causes
      .slice(0, TOP)
      .map((cause) => ({ cause: causeLabel(cause), usd: cause.usd })),
    tools: toolsOf(view).slice(0, TOP),
    files: filesOf(view)
      .slice(0, TOP)
      .map(({ path, reads, edits }) => ({ path, reads, edits })),
  };
}

const summary = tool(
  'session_summary',
  "A session's cost and its causes, main tools and files, and its red flags with their turns, the worst first.",
  { session, offset },
  (input, options) => {
    const view = openSession(input.session, options);
    const all = view.threads.flatMap((thread) => thread.flags).sort(worstFirst);
    const flags = pageOf(all, input.offset, (flag) => {
      const { kind, severity, thread, turns, usd, summary: what, advice } = flag;
      return { kind, severity, thread, turns, usd, what, advice };
    });
    return { ...(input.offset === 0 && overviewOf(view)), flags };
  },
);

const EVENT_LENSES = {
  prompts: promptsLens,
  commands: commandsLens,
  errors: errorsLens,
  all: eventsOf,
};

function diffPage(view: SessionView, start: number): Page<object> {
  const changes = diffsLens(view).flatMap(({ path, changes: own }) =>
    own.map((change) => ({ path, ...change })),
  );
  return pageOf(changes, start, ({ path, thread, turn, applied, lines }) => {
    const diff = lines?.map(({ sign, text }) => sign + text).join('\n');
    return { path, thread, turn, applied, diff: excerpt(diff, 2 * GLANCE_CHARS) };
  });
}

const messages = tool(
  'session_messages',
  "The start of each of a session's messages of one kind. turn_context gives more of one.",
  { session, lens: z.enum(['prompts', 'commands', 'errors', 'diffs', 'all']), offset },
  (input, options) => {
    const view = openSession(input.session, options);
    if (input.lens === 'diffs') return diffPage(view, input.offset);
    const events: SessionEvent[] = EVENT_LENSES[input.lens](view);
    return pageOf(events, input.offset, (event) => messageOf(event, GLANCE_CHARS));
  },
);

const turnContext = tool(
  'turn_context',
  'The messages of one turn and its neighbours. A turn is one request to the model.',
  {
    session,
    turn: z.int().min(1),
    thread: z.string().optional().describe("A subagent's id"),
    around: z.int().min(0).max(10).default(1).describe('Turns on each side'),
    skip: z.int().min(0).default(0).describe('Characters to skip in each text, to read on'),
    offset,
  },
  (input, options) => {
    const { threads } = openSession(input.session, options);
    const thread = threads.find(({ id }) => id === (input.thread ?? null));
    if (!thread) throw new CommandError(`The session has no subagent ${input.thread}.`);
    const turn = thread.turns.find(({ number }) => number === input.turn);
    if (!turn) {
      const last = thread.turns.at(-1)?.number ?? 0;
      throw new CommandError(`There is no turn ${input.turn}. The last is ${last}.`);
    }
    const events = thread.turns
      .filter(({ number }) => Math.abs(number - input.turn) <= input.around)
      .flatMap((near) => near.events);
    const page = pageOf(events, input.offset, (event) =>
      event.turn === input.turn
        ? messageOf(event, READING_CHARS, input.skip)
        : messageOf(event, GLANCE_CHARS),
    );
    return { model: turn.model, usd: turn.usd, ...page };
  },
);

export const SESSION_TOOLS: Tool[] = [summary, messages, turnContext];
