import { takeLanguageFrom } from '@burnwhy/messages';
import type { Command } from 'commander';
import { settleLanguage } from '../language';

afterEach(() => takeLanguageFrom(() => 'en'));

function descriptionsOf(command: Command): string[] {
  return [
    command.description(),
    ...[...command.options, ...command.registeredArguments].map(({ description }) => description),
    ...command.commands.flatMap(descriptionsOf),
  ];
}

test('no line of the Japanese help is left in English', async () => {
  await settleLanguage('ja');
  const { createProgram } = await import('.');

  const english = descriptionsOf(createProgram()).filter((text) => /^[ -~]+ [ -~]+$/.test(text));

  // Commander's own wording is translated as it is printed.
  expect(english).toEqual(['output the version number']);
});
