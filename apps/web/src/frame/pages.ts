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
    title: 'Overview',
    purpose: 'What the team’s agents cost, and where it went.',
    icon: LayoutDashboard,
  },
  spend: {
    path: '/spend/',
    title: 'Spend',
    purpose: 'Why the bill moved, and what it paid for.',
    icon: CircleDollarSign,
  },
  savings: {
    path: '/savings/',
    title: 'Savings',
    purpose: 'What to fix first, and whether it worked.',
    icon: PiggyBank,
  },
  flags: {
    path: '/flags/',
    title: 'Red flags',
    purpose: 'What went wrong in sessions, and what it cost.',
    icon: Flag,
  },
  context: {
    path: '/context/',
    title: 'Context',
    purpose: 'How much every request carries, and whether it is growing.',
    icon: Layers,
  },
  tools: {
    path: '/tools/',
    title: 'Tools',
    purpose: 'What each tool, skill and MCP server costs to use.',
    icon: Wrench,
  },
  repositories: {
    path: '/repositories/',
    title: 'Repositories',
    purpose: 'Where the work is done, and where it is dearest.',
    icon: FolderGit2,
  },
  budgets: {
    path: '/budgets/',
    title: 'Budgets',
    purpose: 'Where this month stands, and what needs attention.',
    icon: Gauge,
  },
  weekly: {
    path: '/weekly/',
    title: 'Weekly reports',
    purpose: 'What each repository cost in a week, and what to fix next.',
    icon: FileText,
  },
  usage: {
    path: '/usage/',
    title: 'My usage',
    purpose: 'Your five-hour window, your week and your year. Only you see this.',
    icon: CalendarClock,
  },
  sessions: {
    path: '/sessions/',
    title: 'Sessions',
    purpose: 'What each one cost, and what went wrong in it.',
    icon: MessagesSquare,
  },
  session: {
    path: '/session/',
    title: 'Session',
    purpose: 'What happened in it, turn by turn.',
    icon: MessagesSquare,
  },
  compare: {
    path: '/compare/',
    title: 'Compare',
    purpose: 'How two sessions differ.',
    icon: Columns2,
  },
  search: {
    path: '/search/',
    title: 'Search',
    purpose: 'Where it was said or done, and what those sessions cost.',
    icon: Search,
  },
  health: {
    path: '/health/',
    title: 'Health',
    purpose: 'What each agent tells Burnwhy, and what is missing from the figures.',
    icon: HeartPulse,
  },
  settings: {
    path: '/settings/',
    title: 'Settings',
    purpose: 'Your devices and data, and how the team is set up.',
    icon: Settings,
  },
} satisfies Record<string, PageInfo>;

/** The navigation, in groups: the money, what is behind it, and one's own. */
export const NAVIGATION: PageInfo[][] = [
  [PAGES.overview, PAGES.spend, PAGES.savings, PAGES.budgets, PAGES.weekly],
  [PAGES.flags, PAGES.context, PAGES.tools, PAGES.repositories],
  [PAGES.usage, PAGES.sessions, PAGES.search, PAGES.health, PAGES.settings],
];
