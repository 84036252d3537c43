import { Conversation } from '@burnwhy/costs/testing';
import { editing, saying, viewOf } from '../testing/views';
import { EXPORT_FORMATS, type ExportFormat } from './choices';
import { exportSession } from './export-session';

const MARKUP = '````\n</pre></details><script>go()</script> ![x](y) \u001B[2J\u009B';

const talk = saying(new Conversation().prompt(), MARKUP).respond(editing('<img src=x>.ts'));
const view = viewOf(saying(talk, MARKUP, MARKUP));
const exported = (format: ExportFormat) => exportSession(view, { format, text: 'full' });

test('in HTML, text and names never become elements', () => {
  const html = exported('html');
  expect(html).toContain('&#60;script&#62;go()');
  expect(html).not.toMatch(/<(?:script|img)/);
  expect(html.match(/<\/details>/g)).toHaveLength(1);
});

test('in Markdown, text stays inside fences that it cannot close', () => {
  const parts = exported('markdown').split(/^`{5}(?:text)?$/m);
  const outside = parts.filter((_, index) => index % 2 === 0).join('');
  expect(parts.filter((part) => part.includes('<script>'))).toHaveLength(3);
  expect(outside).not.toMatch(/<script|<img|!\[/);
});

test('JSON gives the view back unchanged', () => {
  expect(JSON.parse(exported('json'))).toEqual({ text: 'full', expiredUntil: null, ...view });
});

test.each(EXPORT_FORMATS)('%s cannot steer a terminal', (format) => {
  expect(exported(format)).not.toMatch(/[^\P{Cc}\n]/u);
});

test('a dismissed flag is left out', () => {
  const fails = { fingerprint: 'make', result: { error: 'other', fingerprint: 'no' } } as const;
  const stuck = viewOf(new Conversation().prompt().respondWithEach(fails, fails, fails, fails));
  const report = () => exportSession(stuck, { format: 'markdown', text: 'none', part: 'summary' });
  expect(report()).toContain('## Red flags');
  for (const flag of stuck.threads[0]!.flags) flag.dismissed = true;
  expect(report()).not.toContain('## Red flags');
});

test('an expired session says why its conversation is missing', () => {
  const expiredUntil = Date.parse('2026-03-01T09:30Z');
  expect(exportSession(view, { format: 'html', text: 'none', expiredUntil })).toContain(
    'calls up to 2026-03-01 09:30 UTC have expired',
  );
  expect(exported('html')).not.toContain('have expired');
});

test('an edit is shown as a diff', () => {
  const edit = JSON.stringify({ path: 'a.ts', old_string: '<old>', new_string: 'new' });
  const edited = viewOf(saying(new Conversation().prompt().respond(editing('a.ts')), edit, 'ok'));
  const as = (format: ExportFormat) => exportSession(edited, { format, text: 'full' });
  expect(as('markdown')).toContain('```diff\n@@ a.ts\n-<old>\n+new\n```');
  expect(as('html')).toContain('<del>-&#60;old&#62;</del><ins>+new</ins>');
});
