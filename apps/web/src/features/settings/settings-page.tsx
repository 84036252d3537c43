import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { Card } from '../../ui/card';
import { PageLink } from '../../view/links';
import { type Section, SECTION_GROUPS } from './sections';
import styles from './settings-page.module.css';

interface SettingsPageProps {
  section: Section;
  children: ReactNode;
}

/** One section of the settings, beside the list of those that the viewer may open. */
export function SettingsPage({ section, children }: SettingsPageProps): ReactNode {
  const { viewer } = useTeam();
  const groups = SECTION_GROUPS.filter(({ role }) => role === 'member' || viewer.role === role);
  const mayOpen = groups.some(({ sections }) => sections.includes(section));
  return (
    <Page page={PAGES.settings} documentTitle={section.title}>
      <div className={styles.layout}>
        <nav aria-label={t('Settings')} className={styles.nav}>
          {groups.map(({ title, sections }) => (
            <div key={title} role="group" aria-label={title}>
              <span aria-hidden>{title}</span>
              {sections.map(({ path, title: name }) => (
                <PageLink
                  key={path}
                  path={path}
                  aria-current={path === section.path ? 'page' : undefined}
                >
                  {name}
                </PageLink>
              ))}
            </div>
          ))}
        </nav>
        <div className={styles.cards}>
          {mayOpen ? (
            children
          ) : (
            <Card title={section.title}>{t('Ask an admin to change this.')}</Card>
          )}
        </div>
      </div>
    </Page>
  );
}
