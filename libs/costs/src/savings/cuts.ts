import type { RecordOf, ToolCategory } from '@burnwhy/contract';
import type { Frame } from '../ledger/context-trace';
import type { Thread } from '../threads/thread';
import type { InstructionSize } from './instruction-size';
import type { Lever } from './saving-fact';
import { INSTRUCTION_CAP_TOKENS, RESULT_CAP_TOKENS } from './targets';
import { zonesOf } from './zones';

/** Something that a request added to the context, and that a cap would have made smaller. */
export interface Cut {
  lever: Lever;
  tokens: number;
  /** How many of them are over the cap. */
  excess: number;
  estimated: boolean;
}

/** What these return is the agent's own doing, or is no use unless whole. */
const UNCAPPABLE = new Set<ToolCategory>(['edit', 'plan', 'skill']);

/** Gives the cuts that could be made to what each of a thread's requests adds. */
export function cutFinder(
  thread: Thread,
  instructionsIn: (startupTokens: number) => InstructionSize,
): (frame: Frame) => Cut[] {
  const calls = new Map<RecordOf<'tool-result'> | null, RecordOf<'tool-call'>>(
    thread.steps.flatMap(({ exchanges }) => exchanges.map(({ call, result }) => [result, call])),
  );

  function instructionsCut(frame: Frame): Cut {
    const size = instructionsIn(zonesOf(frame).addedStartup);
    const lever = { kind: 'instructions', name: null, category: null } as const;
    return { lever, ...size, excess: size.tokens - INSTRUCTION_CAP_TOKENS };
  }

  function resultCuts({ added }: Frame): Cut[] {
    return added.flatMap(({ result, tokens }) => {
      // An image cannot be cut short.
      const call = result && !result.images ? calls.get(result) : undefined;
      if (!call || UNCAPPABLE.has(call.category)) return [];
      // A read or a search made through the shell is capped by the shell's setting.
      const category = call.commands?.length ? 'shell' : call.category;
      const lever = { kind: 'tool-output', name: call.tool, category } as const;
      return [{ lever, tokens, excess: tokens - RESULT_CAP_TOKENS, estimated: false }];
    });
  }

  return (frame) =>
    [instructionsCut(frame), ...resultCuts(frame)].filter(({ excess }) => excess >= 1);
}
