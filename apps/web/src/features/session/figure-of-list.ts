import { causeId } from '@burnwhy/sessions';
import type { View } from '../../view/params';

function savingFigure({ saving, savingName }: View): string {
  if (saving === 'tool-output') return causeId({ kind: 'tool', name: savingName });
  return 'cost';
}

/** The figure that a list of sessions explains, as `findTurn` takes it. Null for a plain list. */
export function figureOfList(view: View): string | null {
  if (view.flag) return `flag:${view.flag}`;
  if (view.saving) return savingFigure(view);
  if (view.tool) return `tool:${view.tool}`;
  if (view.server) return `server:${view.server}`;
  if (view.cause) return causeId({ kind: view.cause, name: view.causeName });
  if (view.sort === 'context') return 'context';
  if (view.sort !== 'part') return null;
  return view.model ? `cost:${view.model}` : 'cost';
}
