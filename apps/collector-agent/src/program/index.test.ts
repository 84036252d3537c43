import cli from '@burnwhy/messages/ja/cli.json';
import shared from '@burnwhy/messages/ja/shared.json';
import type { Command } from 'commander';
import { createProgram } from '.';

function descriptionsOf(command: Command): string[] {
  return [
    command.description(),
    ...[...command.options, ...command.registeredArguments].map(({ description }) => description),
    ...command.commands.flatMap(descriptionsOf),
  ];
}

// In English: modules keep the language that they load in, and later suites share them.
test('every line of the help has a translation', () => {
  const lines = descriptionsOf(createProgram()).filter((text) => text.includes(' '));

  expect(lines.length).toBeGreaterThan(100);
  expect(lines.filter((line) => !(line in cli || line in shared))).toEqual([]);
});
