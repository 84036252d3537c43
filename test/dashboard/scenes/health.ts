import { Sweeper } from '../../../apps/api/src/analysis/sweeper';
import { eventually } from '../../support/eventually';
import { card, expectAccessible, expectText } from '../testing/expectations';
import type { Stage } from '../testing/stage';

export function describeHealth(stage: Stage) {
  describe('health', () => {
    beforeAll(async () => {
      await stage.set({
        admin: [
          { name: 'sound', daysAgo: 1, usd: 2, model: 'unheard-of' },
          { name: 'broken-<b>', daysAgo: 2, usd: 3 },
        ],
        member: [{ name: 'broken-private', daysAgo: 2, usd: 5 }],
      });
      const { sql, app } = stage.server;
      await sql(`
        WITH broken AS (
          UPDATE sessions SET revision = revision + 1
          WHERE header ->> 'branch' LIKE 'broken%' RETURNING id)
        UPDATE requests SET detail = '{}' WHERE session_id IN (TABLE broken)`);
      await eventually('the sessions to be set aside', async () => {
        await sql(`UPDATE sessions SET not_before = now() - interval '1 second'`);
        await app.get(Sweeper).sweep(new AbortController().signal);
        return (await stage.people.admin.pending()) === 0;
      });
    });

    test('says what the figures lack, and names only the sessions that one may see', async () => {
      const page = await stage.visit('/health/');
      const setAside = card(page, '2 sessions are set aside');
      await expectText(setAside, 'Claude Code · id-broken-<b>');
      await expectText(setAside, 'Only sessions that you may see are listed.');
      expect(await setAside.innerText()).not.toContain('private');
      await expectText(card(page, 'Claude Code'), 'unheard-of');
      await expectAccessible(page);
    });
  });
}
