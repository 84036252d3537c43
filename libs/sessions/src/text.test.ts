import { inert, readablePrompt } from './text';

test.each([
  ['\u001B[1;31mred\u001B[0m', 'red'],
  ['\u001B[?25l\u001B[2K50%', '50%'],
  ['done\n[main 1a2b] Press\t[0m]', 'done\n[main 1a2b] Press\t[0m]'],
  ['a\u202Eb\u0007', 'a\uFFFDb\uFFFD'],
])('%j is shown as %j', (text, shown) => {
  expect(inert(text)).toBe(shown);
});

test.each([
  ['<command-name>/ship</command-name>\n <command-args>to sea</command-args>', '/ship to sea'],
  ['<command-message>ship</command-message>\n<command-name>/ship</command-name>', '/ship'],
  ['Why is <command-name>x</command-name> here?', 'Why is <command-name>x</command-name> here?'],
])('the prompt %j reads %j', (prompt, read) => {
  expect(readablePrompt(prompt)).toBe(read);
});
