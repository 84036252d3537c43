export {
  decideLevel,
  isBelow,
  lowerOf,
  type Decision,
  type SharingChoices,
} from './levels/decide-level';
export type { Checkout, Device, Omission, SharerOptions, Sharing, Witness } from './options';
export { RedactionPatternError, Redactor } from './redaction';
export { sessionKey, sourceKey } from './safe/digests';
export { repoNameOf } from './safe/repo-name';
export { SourceSharer } from './source/source-sharer';
export {
  type RepoCount,
  repoCountSchema,
  type SharerState,
  sharerStateSchema,
} from './source/state';
