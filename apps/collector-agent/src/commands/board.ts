import { t } from '@burnwhy/messages';
import { resolve } from 'node:path';
import { Counter } from '../board/counter';
import { LiveBoard } from '../board/live-board';
import { CommandError } from '../errors';
import { ownFolders } from '../machine/folders';
import { findStores, machinesHere } from '../machine/stores';
import { loadRules } from '../rules/load-rules';
import { Tmux } from '../steering/tmux';
import { printJson } from '../terminal/output';
import { BOARD_PAGE, serveViewer, type ViewerOptions } from '../viewer/serve';
import { Shelf } from '../viewer/shelf';

interface BoardOptions extends ViewerOptions {
  json?: boolean;
  tmuxSocket?: string;
}

async function printBoard({ config }: BoardOptions): Promise<void> {
  const counter = new Counter({ config });
  const live = new LiveBoard(machinesHere(), findStores, (question) => counter.answer(question));
  const { at, entries, overlaps } = await live.lookThoroughly();
  if (live.countingFault !== null) throw new CommandError(live.countingFault);
  printJson({ at, sessions: entries.map(({ session }) => session), overlaps });
}

export async function board(options: BoardOptions): Promise<void> {
  // A fault in the rules is better told now than on the page.
  loadRules(ownFolders(), options.config);
  if (options.json) return printBoard(options);
  const { tmuxSocket } = options;
  await serveViewer(options, {
    page: BOARD_PAGE,
    heading: t('The board is at'),
    shelf: new Shelf(options, findStores),
    tmux: new Tmux(tmuxSocket === undefined ? undefined : resolve(tmuxSocket)),
  });
}
