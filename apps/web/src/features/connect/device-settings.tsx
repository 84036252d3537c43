'use client';

import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { Card } from '../../ui/card';
import { SECTIONS } from '../settings/sections';
import { SettingsPage } from '../settings/settings-page';
import { ConnectSteps } from './connect-steps';
import { OwnTokens } from './own-tokens';
import { TeamTokens } from './team-tokens';

export function DeviceSettings(): ReactNode {
  const { viewer } = useTeam();
  return (
    <SettingsPage section={SECTIONS.laptops}>
      <Card
        title={t('Connect a laptop')}
        hint={t('Prompts, replies and code stay on the laptop, unless you choose to send them.')}
      >
        <ConnectSteps />
      </Card>
      <OwnTokens />
      {viewer.role === 'admin' && <TeamTokens />}
    </SettingsPage>
  );
}
