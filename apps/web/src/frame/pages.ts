import { t } from '@burnwhy/messages';
import {
  CalendarClock,
  CircleDollarSign,
  Columns2,
  FileText,
  Flag,
  FolderGit2,
  Gauge,
  HeartPulse,
  Layers,
  LayoutDashboard,
  type LucideIcon,
  MessagesSquare,
  PiggyBank,
  Search,
  Settings,
  SquareKanban,
  Wrench,
} from 'lucide-react';

export interface PageInfo {
  path: string;
  title: string;
  /** The one question that the page answers. */
  purpose: string;
  icon: LucideIcon;
}

export const PAGES = {
  overview: {
    path: '/',
    title: t('Overview'),
    purpose: t('What the team’s agents cost, and where it went.'),
    icon: LayoutDashboard,
  },
  spend: {
    path: '/spend/',
    title: t('Spend'),
    purpose: t('Why the bill moved, and what it paid for.'),
    icon: CircleDollarSign,
  },
  savings: {
    path: '/savings/',
    title: t('Savings'),
    purpose: t('What to fix first, and whether it worked.'),
    icon: PiggyBank,
  },
  flags: {
    path: '/flags/',
    title: t('Red flags'),
    purpose: t('What went wrong in sessions, and what it cost.'),
    icon: Flag,
  },
  context: {
    path: '/context/',
    title: t('Context'),
    purpose: t('How much every request carries, and whether it is growing.'),
    icon: Layers,
  },
  tools: {
    path: '/tools/',
    title: t('Tools'),
    purpose: t('What each tool, skill and MCP server costs to use.'),
    icon: Wrench,
  },
  repositories: {
    path: '/repositories/',
    title: t('Repositories'),
    purpose: t('Where the work is done, and where it is dearest.'),
    icon: FolderGit2,
  },
  budgets: {
    path: '/budgets/',
    title: t('Budgets'),
    purpose: t('Where this month stands, and what needs attention.'),
    icon: Gauge,
  },
  weekly: {
    path: '/weekly/',
    title: t('Weekly reports'),
    purpose: t('What each repository cost in a week, and what to fix next.'),
    icon: FileText,
  },
  usage: {
    path: '/usage/',
    title: t('My usage'),
    purpose: t('Your five-hour window, your week and your year. Only you see this.'),
    icon: CalendarClock,
  },
  board: {
    path: '/board/',
    title: t('Board'),
    purpose: t('Every session on this machine, and which of them needs you.'),
    icon: SquareKanban,
  },
  sessions: {
    path: '/sessions/',
    title: t('Sessions'),
    purpose: t('What each one cost, and what went wrong in it.'),
    icon: MessagesSquare,
  },
  session: {
    path: '/session/',
    title: t('Session'),
    purpose: t('What happened in it, turn by turn.'),
    icon: MessagesSquare,
  },
  compare: {
    path: '/compare/',
    title: t('Compare'),
    purpose: t('How two sessions differ.'),
    icon: Columns2,
  },
  search: {
    path: '/search/',
    title: t('Search'),
    purpose: t('Where it was said or done, and what those sessions cost.'),
    icon: Search,
  },
  health: {
    path: '/health/',
    title: t('Health'),
    purpose: t('What each agent tells Burnwhy, and what is missing from the figures.'),
    icon: HeartPulse,
  },
  settings: {
    path: '/settings/',
    title: t('Settings'),
    purpose: t('Your devices and data, and how the team is set up.'),
    icon: Settings,
  },
} satisfies Record<string, PageInfo>;

/** The navigation, in groups: the money, what is behind it, and one's own. */
export const NAVIGATION: PageInfo[][] = [
  [PAGES.overview, PAGES.spend, PAGES.savings, PAGES.budgets, PAGES.weekly],
  [PAGES.flags, PAGES.context, PAGES.tools, PAGES.repositories],
  [PAGES.usage, PAGES.sessions, PAGES.search, PAGES.health, PAGES.settings],
];
