import { language, t } from '@burnwhy/messages';
import type { Command } from 'commander';
import { wrapJapanese } from '../terminal/japanese-lines';
import { widthOf } from '../terminal/width';

type Rewording = [commanders: RegExp, ours: (name: string, value: string) => string];

/** Commander has no messages to replace, so its English is recognised and said again. */
const REWORDINGS: Rewording[] = [
  [/^Usage:$/, () => t('Usage:')],
  [/^Arguments:$/, () => t('Arguments:')],
  [/^Options:$/, () => t('Options:')],
  [/^Global Options:$/, () => t('Global Options:')],
  [/^Commands:$/, () => t('Commands:')],
  [/^display help for command$/, () => t('display help for command')],
  [/^output the version number$/, () => t('output the version number')],
  [/\bchoices: /, () => t('choices: ')],
  [/\bdefault: /, () => t('default: ')],
  [/^error: /, () => t('error: ')],
  [/unknown command ('.*')/, (name) => t('unknown command {name}', { name })],
  [/unknown option ('.*')/, (name) => t('unknown option {name}', { name })],
  [/missing required argument ('.*')/, (name) => t('missing required argument {name}', { name })],
  [/option ('.*') argument missing/, (name) => t('option {name} argument missing', { name })],
  [
    /option ('.*') argument ('.*') is invalid\./,
    (name, value) => t('option {name} argument {value} is invalid.', { name, value }),
  ],
  [
    /command-argument value ('.*') is invalid for argument ('.*')\./,
    (value, name) => t('the value {value} is invalid for {name}.', { name, value }),
  ],
  [/Allowed choices are (.*)\./, (names) => t('Allowed choices are {names}.', { names })],
  [/\(Did you mean (?:one of )?(.*)\?\)/, (names) => t('(Did you mean {names}?)', { names })],
];

function reworded(text: string): string {
  return REWORDINGS.reduce(
    (soFar, [pattern, word]) =>
      soFar.replace(pattern, (_, first: string, second: string) => word(first, second)),
    text,
  );
}

/** Before commands are added, since they copy these settings. */
export function translateCommander(program: Command): void {
  if (language() === 'en') return;
  program
    .configureHelp({
      ...program.configureHelp(),
      displayWidth: widthOf,
      boxWrap: (text, width) => wrapJapanese(text, Math.max(width, 20)),
      styleTitle: reworded,
      styleDescriptionText: reworded,
    })
    .configureOutput({ outputError: (text, write) => write(reworded(text)) });
}
