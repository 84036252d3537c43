import { ClaudeLog, claudeUsage } from '../../../../../fixtures/testing/claude-log';
import { ofKind, recordsOf } from '../../testing/read';

// How requests are counted is tested on whole homes, in fixtures/testing/accounting.

const log = () => new ClaudeLog('session');
const usagesOf = (file: ClaudeLog) => ofKind('request', recordsOf(file)).map(({ usage }) => usage);

describe('usage', () => {
  test('keeps all that a price depends on', () => {
    const usage = {
      speed: 'fast',
      service_tier: 'priority',
      inference_geo: 'us',
      cache_creation: { ephemeral_1h_input_tokens: 700 },
    };
    expect(usagesOf(log().response('=msg_vrtx_0123456789', [1, 2, 3, 900], { usage }))).toEqual([
      expect.objectContaining({
        speed: 'fast',
        serviceTier: 'priority',
        region: 'us',
        channel: 'vertex',
        cacheWrite: 900,
        cacheWrite1h: 700,
      }),
    ]);
  });

  test("takes the context from the main model's last iteration, not from their sum", () => {
    const iterations = [
      claudeUsage([1, 5, 1000], { type: 'message' }),
      claudeUsage([2, 5, 1100, 50], { type: 'message' }),
      claudeUsage([9000, 5], { type: 'advisor_message' }),
    ];
    const [main] = usagesOf(log().response('a', [3, 10, 2100, 50], { usage: { iterations } }));
    expect(main).toMatchObject({ cacheRead: 2100, context: 1152 });
  });

  test('charges a web search from the response or from its result, never both', () => {
    const content = [{ type: 'tool_use', id: 'toolu_b', name: 'WebSearch', input: {} }];
    const file = log()
      .call('a', 'WebSearch', {})
      .result('a', 'links', { sideCopy: { searchCount: 3 } })
      .response('b', [1, 1], { content, usage: { server_tool_use: { web_search_requests: 2 } } })
      .result('b', 'links', { sideCopy: { searchCount: 2 } });
    expect(usagesOf(file).map(({ purpose, webSearches }) => [purpose, webSearches])).toEqual([
      ['conversation', null],
      ['fee', 3],
      ['conversation', 2],
    ]);
  });

  test('survives fields of the wrong type beside it', () => {
    const file = log().response('a', [5, 6], {
      line: { cwd: 7, requestId: {}, timestamp: 'soon' },
    });
    expect(ofKind('request', recordsOf(file))).toMatchObject([
      { usage: { input: 5, output: 6 }, cwd: null, timestamp: null },
    ]);
  });

  test('in an unknown shape is unknown, and not free', () => {
    const message = { id: 'msg_of_a_gateway_0001', content: [], usage: { prompt_tokens: 900 } };
    expect(recordsOf(log().line({ type: 'assistant', message }))).toMatchObject([
      { kind: 'request', usage: { input: null, output: null, cacheRead: null } },
      { kind: 'unknown' },
    ]);
  });

  test("of the harness's helpers is not part of the conversation", () => {
    const file = new ClaudeLog('session', { agentId: 'acompact-1' }).response('a', [1, 1]);
    expect(usagesOf(file)).toMatchObject([{ purpose: 'compaction' }]);
    expect(ofKind('spawn', recordsOf(file))).toEqual([]);
  });
});

describe('prompts', () => {
  test.each([
    ['<div> is not closed here', {}, 'human'],
    ['<local-command-stdout>ok</local-command-stdout>', {}, 'injected'],
    ['<task-notification>done</task-notification>', {}, 'injected'],
    ['<system-reminder>careful</system-reminder>', {}, 'injected'],
    ['expanded skill', { isMeta: true }, 'injected'],
    ['what came before', { isCompactSummary: true }, 'summary'],
    ['a task', { isSidechain: true, agentId: 'child' }, 'agent'],
  ])('%j with %j is %s', (text, fields, origin) => {
    expect(recordsOf(log().prompt(text, fields))).toMatchObject([{ prompt: { origin } }]);
  });
});

describe('tools', () => {
  test('a description or timeout does not make a command another call', () => {
    const file = log()
      .call('a', 'Bash', { command: 'make', description: 'Build', timeout: 1 })
      .call('b', 'Bash', { description: 'Build again', command: 'make' })
      .call('c', 'Bash', { command: 'make clean' });
    const [first, second, third] = ofKind('tool-call', recordsOf(file)).map(
      ({ call }) => call.input,
    );
    expect(second).toBe(first);
    expect(third).not.toBe(first);
  });

  test("words of failure in a successful result are only the file's content", () => {
    const [result] = ofKind('tool-result', recordsOf(log().result('a', 'File does not exist')));
    expect(result).toMatchObject({ isError: false, result: { failure: null, exitCode: null } });
  });
});

test("a slow subagent in its parent's file keeps its thread while another runs on", () => {
  const side = (uuid: string, parentUuid: string | null) => ({
    isSidechain: true,
    uuid,
    parentUuid,
  });
  const file = log().prompt('slow', side('slow', null)).prompt('busy', side('busy-0', null));
  for (let step = 1; step < 200; step++)
    file.prompt('on', side(`busy-${step}`, `busy-${step - 1}`));
  file.prompt('at last', side('slow-end', 'slow'));

  const records = recordsOf(file);
  expect(ofKind('spawn', records).map((spawn) => spawn.childThreadId)).toEqual(['slow', 'busy-0']);
  expect(records.at(-1)?.threadId).toBe('slow');
});

test("a damaged first line does not make a subagent's file a session of its own", () => {
  const { text } = new ClaudeLog('parent', { agentId: 'ab12' }).prompt();
  const records = recordsOf({
    path: '.claude/projects/p/agent-ab12.jsonl',
    text: `{"torn\n${text}`,
  });
  expect(ofKind('spawn', records)).toMatchObject([{ sessionId: 'parent', childThreadId: 'ab12' }]);
});
