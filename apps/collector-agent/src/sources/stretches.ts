import type { SourceChunk } from '@burnwhy/contract';
import { SourceReader } from '@burnwhy/normalize';
import { SourceSharer } from '@burnwhy/privacy';
import { existsSync } from 'node:fs';
import { messageOf } from '../errors';
import { checkoutFinder } from '../machine/foreign-checkouts';
import { homeOf } from '../machine/further-homes';
import type { FoundSource } from '../machine/stores';
import { ChunkPile } from './chunk-pile';
import { signatureOf, wasReadUnder, type Progress } from './progress';
import type { ReadingContext } from './reading-context';

/** A bounded piece of a source, in the form that may leave the machine. */
export interface Stretch {
  chunks: SourceChunk[];
  /** It had something, and not even an empty chunk may be sent. */
  withheld: boolean;
  /** Where reading stands once `chunks` are safe. */
  progress: Progress;
  /** It begins at the source's first line, so nothing read earlier still holds. */
  startsOver: boolean;
}

/** The one path from a transcript to shared records, for shipping and local reports alike. */
export function* readStretches(
  found: FoundSource,
  saved: Progress | null,
  context: ReadingContext,
): Generator<Stretch> {
  const { source, store } = found;
  const stillHolds = saved && wasReadUnder(context.terms, saved) && !isEditedInPlace(found, saved);
  const resume = stillHolds ? saved.resume : null;
  const reader = new SourceReader(source, store.sources, resume?.cursor ?? null, context.skims);
  const sharer = new SourceSharer(
    {
      sharing: context.sharing,
      device: context.device,
      checkoutOf: checkoutFinder(homeOf(context.furtherHomes, source.path), (directory) =>
        context.checkouts.around(directory),
      ),
      fileExists: existsSync,
      instructionsIn: (directory, version) =>
        context.instructions.read(store.dialect, directory, version)?.files ?? null,
      rules: context.compiledRules,
      storedAt: source.createdAt,
      fallbackTime: source.modifiedAt,
      usageOnly: context.usageOnly,
      omits: context.omits,
      witness: context.witness,
    },
    reader.resumed ? resume?.sharer : undefined,
  );
  const pile = new ChunkPile(found, sharer);
  let startsOver = !reader.resumed;

  const resumePoint = (): Progress['resume'] => {
    const { cursor } = reader;
    return cursor && { cursor, sharer: sharer.state };
  };
  const cut = (where: Pick<Progress, 'resume' | 'exhausted' | 'unreadable'>): Stretch => {
    const { tally, repos } = sharer.counts;
    const stretch: Stretch = {
      ...pile.take(),
      progress: {
        ...where,
        path: source.path,
        terms: context.terms.digestFor(repos),
        repos,
        tally,
        halfWritten: reader.unterminated?.records === null,
      },
      startsOver,
    };
    startsOver = false;
    return stretch;
  };

  const cutMidway = (): Stretch =>
    cut({ resume: resumePoint(), exhausted: null, unreadable: null });

  let unreadable: Progress['unreadable'] = null;
  let openPart: string | null = null;
  try {
    for (const { name, unchanged, entries } of reader.parts()) {
      if (pile.isFull) yield cutMidway();
      openPart = name;
      if (unchanged) sharer.beginConversation(name, unchanged);
      for (const records of entries) {
        sharer.add(records);
        if (!pile.isFull) continue;
        pile.close(name, false);
        yield cutMidway();
      }
      // A log stays open for its last line.
      if (!unchanged) continue;
      pile.close(name, true);
      openPart = null;
    }
  } catch (error) {
    unreadable = { reason: messageOf(error), code: (error as NodeJS.ErrnoException).code };
  }

  // A last line that is whole but for its newline is sent, and read again next time.
  const beforeLastLine = resumePoint();
  if (reader.unterminated?.records) sharer.add(reader.unterminated.records);
  if (openPart !== null) pile.close(openPart, unreadable === null);
  yield cut({ resume: beforeLastLine, exhausted: signatureOf(found), unreadable });
}

/** A log that changed without growing was rewritten, perhaps where the cursor's marks miss it. */
function isEditedInPlace({ source }: FoundSource, saved: Progress | null): boolean {
  const before = saved?.exhausted;
  return (
    source.kind === 'log' && before?.size === source.size && before.modifiedAt !== source.modifiedAt
  );
}
