export {
  genericEventProblems,
  genericEventSchema,
  type GenericEvent,
} from '../agents/generic/event';
export type * from './dialect';
export type * from './instructions';
export type * from './live';
export * from './record';
