import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { AGENT_MARKS } from './agent-marks';
import { agentColor } from './colors';

const UNKNOWN_AGENT = 'M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3Z';

/** `labelled` is for places where the agent's name does not stand beside its mark. */
export function AgentMark({ id, labelled }: { id: string; labelled?: boolean }): ReactNode {
  return (
    <svg
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill="none"
      stroke={agentColor(id)}
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      role="img"
      aria-hidden={!labelled}
    >
      {labelled && <title>{agentName(id)}</title>}
      <path d={AGENT_MARKS.get(id) ?? UNKNOWN_AGENT} />
    </svg>
  );
}
