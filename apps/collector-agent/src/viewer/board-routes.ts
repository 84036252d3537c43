import type { Board, BoardLimits } from '@burnwhy/contract';
import type { Hono } from 'hono';
import type { LiveBoard } from '../board/live-board';
import { subscriptionsIn } from '../plans/accounts';
import { controlsOf } from '../steering/controls';

export function addBoardRoutes(api: Hono, board: LiveBoard, steers: boolean): void {
  api
    .get('/board', (context) => {
      const { at, entries, overlaps } = board.look();
      const sessions = entries.map((entry) => ({
        ...entry.session,
        controls: steers ? controlsOf(entry) : null,
      }));
      const { countingFault } = board;
      return context.json({ at, sessions, overlaps, steers, countingFault } satisfies Board);
    })
    .get('/board/limits', (context) => {
      const now = new Date();
      const accounts = [...subscriptionsIn(board.stores, now.getTime())].flatMap(
        ([agent, ofAgent]) => ofAgent.accounts.map((account) => ({ agent, ...account })),
      );
      return context.json({ at: now.toISOString(), accounts } satisfies BoardLimits);
    });
}
