import { sessionListSchema } from '@burnwhy/contract';
import { distinct, working } from '../support/batches';
import { owner, READERS, type Routes, type Scene } from './route';

async function ownSession({ server, member }: Scene) {
  await member.ship(working('annotated', distinct(1)));
  await server.analyse();
  return (await member.get('sessions?whose=mine', sessionListSchema)).sessions[0]!.id;
}

export const SEARCH_ROUTES: Routes = {
  'GET /api/v1/search': { answers: READERS, arrange: () => ({ query: 'q=kind:prompt' }) },
  'GET /api/v1/file-history': { answers: READERS, arrange: () => ({ query: 'path=src' }) },
  'GET /api/v1/tags': { answers: READERS },
  'GET /api/v1/sessions/:id/notes': {
    answers: [401, 403, 200, 200, 404, 404],
    arrange: async (scene) => ({ id: await ownSession(scene) }),
  },
  'PUT /api/v1/sessions/:id/notes': {
    answers: owner(),
    arrange: async (scene) => ({ id: await ownSession(scene), body: { pinned: true } }),
  },
};
