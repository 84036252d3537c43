export { analyseSession, ANALYSIS_VERSION, type SessionAnalysis } from './analyse-session';
export type { SessionFigures, SessionInput } from './figures';
export { describeFlag, type FlagDescription } from './wording/describe-flag';
