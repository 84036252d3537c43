import {
  sessionPageQuerySchema,
  sessionTextsQuerySchema,
  type SessionView,
} from '@burnwhy/contract';
import { inEnglish } from '@burnwhy/messages';
import { exportQuerySchema, exportReply, pageReply, textsReply } from '@burnwhy/sessions';
import type { Hono } from 'hono';
import { readSession } from '../investigation/open-session';
import { queryOf } from './query';
import type { Shelf } from './shelf';

export function addSessionRoutes(api: Hono, shelf: Shelf): void {
  api
    .get('/sessions/:id/view', (context) => {
      const { unless } = queryOf(context, sessionPageQuerySchema);
      const { revision, view, history } = shelf.open(context.req.param('id'));
      if (revision === unless) return context.body(null, 204);
      const about = { revision, timeZone: history.timeZone, hasText: true };
      return context.json(pageReply(view, { ...about, sharing: null, expiredUntil: null }));
    })
    .get('/sessions/:id/view/texts', (context) => {
      const query = queryOf(context, sessionTextsQuerySchema);
      return context.json(textsReply(shelf.viewOf(context.req.param('id')), query));
    })
    .get('/sessions/:id/export', (context) => {
      const query = queryOf(context, exportQuerySchema);
      const { chosen, history } = shelf.find(context.req.param('id'));
      const read = (): SessionView => readSession(chosen, history, query.text);
      const view = query.format === 'json' ? inEnglish(read) : read();
      const { body, type, disposition } = exportReply(view, query);
      return context.body(body, 200, { 'content-type': type, 'content-disposition': disposition });
    });
}
