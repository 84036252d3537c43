import { sessionListSchema } from '@burnwhy/contract';
import { troubled } from '../support/batches';
import type { Routes, Scene } from './route';

async function ownSession({ server, member }: Scene) {
  await member.ship(troubled('loop'));
  await server.analyse();
  return { id: (await member.get('sessions', sessionListSchema)).sessions[0]!.id };
}

export const SESSION_VIEW_ROUTES: Routes = {
  'GET /api/v1/sessions/:id/view': { answers: [401, 403, 200, 200, 404, 404], arrange: ownSession },
  'GET /api/v1/sessions/:id/view/texts': {
    answers: [401, 403, 200, 200, 404, 404],
    arrange: async (scene) => ({ ...(await ownSession(scene)), query: 'keys=some-record' }),
  },
};
