import type { FindingKind } from './kinds';

export interface Finding {
  kind: FindingKind;
  /** The tool, the model or the repository, where a kind has several findings. */
  name: string | null;
  title: string;
  /** What the change alone would have saved, or what the incidents cost. Null when unknown. */
  usd: number | null;
  problem: string;
  evidence: string[];
  recommendation: string;
  /** Stands by itself as a prompt. */
  task: string;
}
