import type { Command } from 'commander';

type Action = Parameters<Command['action']>[0];

/**
 * An action whose module loads only when its command runs, so that no command waits for the code
 * of the others and a running shipper never holds the reports'.
 */
export function onDemand<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, OmitThisParameter<Action>>>,
  name: Name,
): Action {
  return async (...args: unknown[]) => (await load())[name](...args);
}
