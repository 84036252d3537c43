import { LayoutDashboard, type LucideIcon, MessagesSquare, Settings } from 'lucide-react';

export interface PageInfo {
  path: string;
  title: string;
  /** The one question that the page answers. */
  purpose: string;
  icon: LucideIcon;
}

/** Every page, in the order of the navigation. */
export const PAGES = {
  overview: {
    path: '/',
    title: 'Overview',
    purpose: 'What the team’s agents cost, and where it went.',
    icon: LayoutDashboard,
  },
  sessions: {
    path: '/sessions/',
    title: 'Sessions',
    purpose: 'What each one cost, and what went wrong in it.',
    icon: MessagesSquare,
  },
  settings: {
    path: '/settings/',
    title: 'Settings',
    purpose: 'Your laptops, and how the team’s spend is counted.',
    icon: Settings,
  },
} satisfies Record<string, PageInfo>;
