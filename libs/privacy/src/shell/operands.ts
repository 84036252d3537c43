import { wordSet } from '../word-set';
import type { Invocation } from './invocation';
import type { Word } from './split';

// A word named here as a file can leave as a path. So this covers only programs whose every operand
// is a file, and with an option that it does not know it names none.

interface Syntax {
  flags: RegExp;
  /** The options that take the next word. */
  valueOptions?: ReadonlySet<string>;
}

const PAGING: Syntax = {
  flags: /^(?:-[qvfF]|-[nc]?[+-]?\d+|--(?:lines|bytes)=.*)$/,
  valueOptions: wordSet('-n -c --lines --bytes'),
};
const PAGER: Syntax = { flags: /^-[NRS]+$/ };

const SYNTAXES = new Map<string, Syntax>([
  ['cat', { flags: /^-[AbeEnstTuv]+$/ }],
  ['bat', { flags: /^(?:-[np]+|--plain|--[\w-]+=.*)$/, valueOptions: wordSet('-r -l') }],
  ['head', PAGING],
  ['tail', PAGING],
  ['less', PAGER],
  ['more', PAGER],
  ['tac', PAGER],
  ['nl', { flags: /^-[bnsvw].+$/, valueOptions: wordSet('-b -n -s -v -w') }],
  ['sed', { flags: /^(?:-[nErsu]+|--quiet)$/, valueOptions: wordSet('-e') }],
  [
    'get-content',
    {
      flags: /^-(?:Raw|Path|LiteralPath)$/i,
      valueOptions: wordSet('-Encoding -TotalCount -Tail -Head -First'),
    },
  ],
]);

/** The files that an invocation prints, whole or in part. */
export function filesRead({ program, args }: Invocation): Word[] {
  const syntax = SYNTAXES.get(program);
  if (!syntax) return [];

  const operands: Word[] = [];
  let isValue = false;
  for (const arg of args) {
    if (isValue) isValue = false;
    else if (syntax.valueOptions?.has(arg.text)) isValue = true;
    else if (!/^[-+]/.test(arg.text)) operands.push(arg);
    else if (!/^--?$/.test(arg.text) && !syntax.flags.test(arg.text)) return [];
  }
  const startsWithScript = program === 'sed' && !args.some(({ text }) => text === '-e');
  return startsWithScript ? operands.slice(1) : operands;
}
