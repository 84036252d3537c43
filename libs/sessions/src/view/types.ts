// Views cross the network, so the contract declares them.
export type {
  ApiErrorEvent,
  CallEvent,
  CompactionEvent,
  DescribedFlag as FlagView,
  EventBase,
  FileView,
  PromptEvent,
  ReplyEvent,
  ResultView,
  SessionEvent,
  SessionView,
  ThreadView,
  Turn,
} from '@burnwhy/contract';
