import {
  keyPressSchema,
  launchRequestSchema,
  typingSchema,
  type LaunchChoices,
} from '@burnwhy/contract';
import type { Hono } from 'hono';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import type { LiveBoard } from '../board/live-board';
import { Checkouts } from '../machine/checkouts';
import { ownFolders } from '../machine/folders';
import { Helm } from '../steering/helm';
import { launchables, launchSession } from '../steering/launch';
import type { Tmux } from '../steering/tmux';
import { ownPagesOnly } from './gate';
import { bodyOf } from './query';

export function addSteeringRoutes(api: Hono, board: LiveBoard, tmux: Tmux): void {
  const helm = new Helm(tmux, (id) =>
    board.look().entries.find(({ session }) => session.id === id),
  );
  api
    .post('/steering/*', ownPagesOnly)
    .get('/steering/sessions/:id/screen', async (context) =>
      context.json(await helm.screenOf(context.req.param('id'))),
    )
    .post('/steering/sessions/:id/key', async (context) => {
      await helm.press(context.req.param('id'), await bodyOf(context, keyPressSchema));
      return context.body(null, 204);
    })
    .post('/steering/sessions/:id/text', async (context) => {
      await helm.type(context.req.param('id'), await bodyOf(context, typingSchema));
      return context.body(null, 204);
    })
    .get('/steering/launch', (context) => {
      const inUse = board.look().entries.flatMap(({ session }) => session.directory ?? []);
      const { roots } = new Checkouts(ownFolders(), homedir());
      const directories = new Set([process.cwd(), ...inUse, ...roots]);
      return context.json({
        agents: launchables().map(({ dialect }) => dialect.id),
        directories: [...directories].filter((directory) => existsSync(directory)),
      } satisfies LaunchChoices);
    })
    .post('/steering/launch', async (context) =>
      context.json(await launchSession(tmux, await bodyOf(context, launchRequestSchema)), 201),
    );
}
