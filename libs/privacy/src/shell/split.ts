// Splits a command line as a POSIX shell would, in one pass and without recursion. It runs nothing
// and refuses nothing, unlike a parser: a line that is cut short, or written for another shell,
// still gives its segments. Unlike a word splitter, it never takes a heredoc's body for commands.

export interface Word {
  text: string;
  /** It has no variable, substitution or glob, so `text` is what the program receives. */
  literal: boolean;
}

/** One simple command. */
export interface Segment {
  words: Word[];
  /** The operator before it, such as `&&` or `|`. */
  after: string;
  /** The targets of `<`. */
  inputs: Word[];
  /** The targets of `>` and `>>`. */
  outputs: Word[];
}

/** `enter` and `leave` surround a subshell, whose `cd` does not outlast it. */
export type Piece = Segment | 'enter' | 'leave';

/** The line itself, or a subshell or substitution within it. */
interface Frame {
  closer: ')' | '`' | null;
  segment: Segment;
  word: Word | null;
  /** The redirection that the next word completes. */
  redirect: string | null;
  quoted: boolean;
}

const BLANK = /[ \t\r]+/y;
const COMMENT = /#[^\n]*/y;
const CONTINUATION = /\\\r?\n/y;
const SEPARATOR = /&&|\|[|&]?|;;?|&|\n/y;
const REDIRECT = /\d?(?:<<<|<<-?|[<>]&|>[>|]?|<)|&>>?/y;
const OPENER = /[$<>]?\(|`/y;
const QUOTED_OPENER = /\$\(|`/y;
const EXPANSION = /\$\(\((?:[^()]|\([^()]{0,100}\)){0,200}\)\)|\$\{[^{}]{0,200}\}/y;
const SINGLE_QUOTED = /'[^']*'?/y;
/** Before anything else a backslash is kept, since there it most often parts a Windows path. */
const ESCAPE = /\\[ "'`$\\;&|<>()#*?[\]{}!]/y;
const QUOTED_ESCAPE = /\\["`$\\]/y;
const PLAIN = /[^\s"'`$\\;&|<>()]+|[^]/y;
const QUOTED_PLAIN = /[^"`$\\]+|[^]/y;

/** Stops reading once it has more than `maxPieces`. */
export function splitCommandLine(line: string, maxPieces: number): Piece[] {
  return new Splitter(line).split(maxPieces);
}

class Splitter {
  private readonly pieces: Piece[] = [];
  private readonly outer: Frame[] = [];
  private frame = newFrame(null);
  private heredocs: string[] = [];
  private position = 0;

  constructor(private readonly line: string) {}

  split(maxPieces: number): Piece[] {
    while (this.position < this.line.length && this.pieces.length <= maxPieces) {
      if (this.readInEitherMode()) continue;
      if (this.frame.quoted) this.readQuoted();
      else if (!this.readSyntax()) this.readUnquoted();
    }
    while (this.outer.length > 0) this.close();
    this.endSegment(';');
    return this.pieces;
  }

  private readInEitherMode(): boolean {
    const { frame } = this;
    const next = this.line[this.position];
    if (next === '"') {
      this.position += 1;
      frame.quoted = !frame.quoted;
      this.append('', true);
    } else if (next === frame.closer && !frame.quoted) {
      this.position += 1;
      this.close();
    } else if (this.take(EXPANSION)) {
      this.append('$', false);
    } else if (!this.take(CONTINUATION)) {
      const opener = this.take(frame.quoted ? QUOTED_OPENER : OPENER);
      if (!opener) return false;
      this.open(opener);
    }
    return true;
  }

  private readQuoted(): void {
    const escape = this.take(QUOTED_ESCAPE);
    const text = escape ? escape.slice(1) : this.take(QUOTED_PLAIN);
    this.append(text, escape !== '' || text !== '$');
  }

  private readSyntax(): boolean {
    if (this.frame.word === null && this.take(COMMENT)) return true;
    if (this.take(BLANK)) {
      this.endWord();
      return true;
    }
    const redirect = this.take(REDIRECT);
    if (redirect) {
      this.endWord();
      this.frame.redirect = redirect.replace(/^\d/, '');
      return true;
    }
    const separator = this.take(SEPARATOR);
    if (separator) this.endSegment(separator);
    if (separator === '\n') this.skipHeredocs();
    return separator !== '';
  }

  private readUnquoted(): void {
    const protectedText = this.take(SINGLE_QUOTED) || this.take(ESCAPE);
    if (protectedText) {
      const isClosed = protectedText.startsWith("'") && protectedText.endsWith("'");
      this.append(protectedText.slice(1, isClosed ? -1 : undefined), true);
      return;
    }
    const text = this.take(PLAIN);
    // A bracket that closes nothing ends a pattern of `case`, which is no command.
    if (text === ')') this.frame = newFrame(this.frame.closer);
    else this.append(text, !/[$*?[{]/.test(text));
  }

  /** Consumes what the pattern matches here; empty when it does not match. */
  private take(pattern: RegExp): string {
    const start = this.position;
    pattern.lastIndex = start;
    if (pattern.test(this.line)) this.position = pattern.lastIndex;
    return this.line.slice(start, this.position);
  }

  private append(text: string, literal: boolean): void {
    const word = (this.frame.word ??= { text: '', literal: true });
    word.text += text;
    word.literal &&= literal;
  }

  private endWord(): void {
    const { word, redirect, segment } = this.frame;
    if (word === null) return;
    if (redirect === null) segment.words.push(word);
    else if (redirect === '<<' || redirect === '<<-')
      this.heredocs.push(word.text.replace(/^\\/, ''));
    else if (redirect === '<') segment.inputs.push(word);
    else if (/>[>|]?$/.test(redirect)) segment.outputs.push(word);
    this.frame.word = null;
    this.frame.redirect = null;
  }

  private endSegment(separator: string): void {
    this.endWord();
    const { segment } = this.frame;
    const isEmpty = segment.words.length === 0 && segment.outputs.length === 0;
    if (!isEmpty) this.pieces.push(segment);
    // A line break after `&&` or `|` only continues the line.
    this.frame.segment = newSegment(isEmpty && separator === '\n' ? segment.after : separator);
    this.frame.redirect = null;
  }

  private open(opener: string): void {
    if (opener !== '(') this.append('$', false);
    this.outer.push(this.frame);
    this.frame = newFrame(opener === '`' ? '`' : ')');
    this.pieces.push('enter');
  }

  private close(): void {
    this.endSegment(';');
    this.frame = this.outer.pop() ?? this.frame;
    this.pieces.push('leave');
  }

  private skipHeredocs(): void {
    for (const delimiter of this.heredocs) {
      while (this.position < this.line.length) {
        const start = this.position;
        this.position = this.line.indexOf('\n', start) + 1 || this.line.length;
        if (this.line.slice(start, this.position).trim() === delimiter) break;
      }
    }
    this.heredocs = [];
  }
}

function newSegment(after: string): Segment {
  return { words: [], after, inputs: [], outputs: [] };
}

function newFrame(closer: Frame['closer']): Frame {
  return { closer, segment: newSegment(';'), word: null, redirect: null, quoted: false };
}
