export type { Checkout, Device, SharerOptions } from './options';
export { sourceKey } from './safe/digests';
export { repoNameOf } from './safe/repo-name';
export { SourceSharer } from './source/source-sharer';
export { type SharerState, sharerStateSchema } from './source/state';
