'use client';

import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { Card } from '../../ui/card';
import { ConnectSteps } from '../connect/connect-steps';
import { CustomRules } from '../rules/custom-rules';
import { TeamRules } from '../rules/team-rules';
import { Prices } from './prices';
import styles from './settings.module.css';
import { TimeZone } from './time-zone';
import { Tokens } from './tokens';

export function Settings(): ReactNode {
  const { viewer, status } = useTeam();
  return (
    <Page page={PAGES.settings}>
      <div className={styles.settings}>
        <Card title="Connect a laptop" hint="Prompts, replies and code stay on the laptop.">
          <ConnectSteps />
        </Card>
        <Tokens />
        {viewer.role === 'admin' ? (
          <>
            <TimeZone />
            <Prices />
            <TeamRules />
            <CustomRules />
          </>
        ) : (
          <Card id="prices" title="Team settings">
            <p className={styles.quiet}>
              Days are counted in {status.timeZone}. Ask an admin to change that, to give an
              unpriced model a price, or to adjust the red flag rules.
            </p>
          </Card>
        )}
      </div>
    </Page>
  );
}
