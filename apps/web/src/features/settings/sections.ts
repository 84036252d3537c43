import type { Role } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';

export interface Section {
  path: string;
  title: string;
}

export const SECTIONS = {
  laptops: { path: '/settings/', title: t('Devices') },
  account: { path: '/settings/account/', title: t('Account') },
  myData: { path: '/settings/my-data/', title: t('My data') },
  people: { path: '/settings/people/', title: tAs('accounts', 'People') },
  visibility: { path: '/settings/visibility/', title: t('Visibility') },
  sharing: { path: '/settings/sharing/', title: t('Sharing and retention') },
  audit: { path: '/settings/audit/', title: t('Audit log') },
  prices: { path: '/settings/prices/', title: t('Time and prices') },
  seats: { path: '/settings/seats/', title: t('Seats') },
  rules: { path: '/settings/rules/', title: t('Red flag rules') },
  channels: { path: '/settings/channels/', title: t('Recipients') },
  spans: { path: '/settings/spans/', title: t('Span export') },
} satisfies Record<string, Section>;

interface SectionGroup {
  title: string;
  /** The least role that may open them. */
  role: Role;
  sections: Section[];
}

export const SECTION_GROUPS: SectionGroup[] = [
  {
    title: t('You'),
    role: 'member',
    sections: [SECTIONS.laptops, SECTIONS.account, SECTIONS.myData],
  },
  {
    title: t('Trust'),
    role: 'admin',
    sections: [SECTIONS.people, SECTIONS.visibility, SECTIONS.sharing, SECTIONS.audit],
  },
  {
    title: t('Analysis'),
    role: 'admin',
    sections: [SECTIONS.prices, SECTIONS.seats, SECTIONS.rules],
  },
  { title: t('Delivery'), role: 'admin', sections: [SECTIONS.channels, SECTIONS.spans] },
];
