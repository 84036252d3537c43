export {
  causeId,
  compareSessions,
  type Comparison,
  type Contrast,
  hasExpiredCalls,
} from './compare';
export { fenced, markdownText } from './export/markdown';
export { causeLabel } from '@burnwhy/costs';
export { costOf } from './view/turns';
export type { ExportFormat, TextAmount } from './export/choices';
export {
  EXPORT_TYPES,
  type ExportQuery,
  exportQuerySchema,
  exportReply,
} from './export/export-reply';
export { exportSession } from './export/export-session';
export { changesOf, diffsLens, type FileChange, type FileDiff } from './lenses/diffs';
export type { DiffLine } from './lenses/diff-lines';
export { commandsLens, errorsLens, promptsLens } from './lenses/lenses';
export { answersOf, type Chapter, replayOf } from './replay';
export * from './search';
export { pageReply, textPartOf, textsReply } from './replies';
export { type AgentNode, agentTreeOf } from './subagents';
export { type FileUse, filesOf, type ToolUse, toolsOf } from './tallies';
export {
  inert,
  oneLine,
  readablePrompt,
  readableInput,
  type TextLookup,
  textLookupOf,
  unstyled,
} from './text';
export { threadName, threadNumber } from './thread-names';
export { eventsOf, headlineOf, headlinePartsOf, ownCallsOf, textOf } from './view/events';
export type * from './view/types';
export { type MessagesView, viewMessages } from './view/view-messages';
export { viewSession, type ViewOptions } from './view/view-session';
