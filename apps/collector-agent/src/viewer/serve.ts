import { t } from '@burnwhy/messages';
import launch from 'open';
import { BackgroundCounter } from '../board/background-counter';
import { LiveBoard } from '../board/live-board';
import type { AnalysisOptions } from '../history/choose-session';
import { findStores, machinesHere } from '../machine/stores';
import type { Tmux } from '../steering/tmux';
import { colors, print, warn } from '../terminal/output';
import { shelfApi } from './api';
import { addBoardRoutes } from './board-routes';
import { startViewer } from './server';
import type { Shelf } from './shelf';
import { addSteeringRoutes } from './steering-routes';

export const BOARD_PAGE = '/board/';

export interface ViewerOptions extends AnalysisOptions {
  port: number;
  browser: boolean;
}

interface Showing {
  page: string;
  /** Printed above the link. */
  heading: string;
  shelf: Shelf;
  /** Without it, the viewer has no route that could type or start anything. */
  tmux?: Tmux;
}

async function openInBrowser(address: string): Promise<void> {
  const explain = (): void => warn(t('No browser could be started. Open the link yourself.'));
  await launch(address).then((opener) => opener.on('error', explain), explain);
}

/** Starts the viewer, and leads the person to one of its pages. It runs until a signal. */
export async function serveViewer(options: ViewerOptions, showing: Showing): Promise<void> {
  const { page, heading, shelf, tmux } = showing;
  const counter = new BackgroundCounter({ config: options.config });
  const board = new LiveBoard(machinesHere(), findStores, (question) => counter.answer(question));
  const api = shelfApi(shelf);
  addBoardRoutes(api, board, tmux !== undefined);
  if (tmux) addSteeringRoutes(api, board, tmux);

  const viewer = await startViewer(api, options.port);
  // Costs are then being counted while the browser starts.
  if (page === BOARD_PAGE) board.look();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      viewer.close();
      counter.close();
    });
  }
  print(
    heading,
    `  ${viewer.linkTo(page)}`,
    colors.dim(t('Only this machine can reach it, and only with this link. Ctrl-C stops it.')),
  );
  if (options.browser) await openInBrowser(viewer.ticketTo(page));
}
