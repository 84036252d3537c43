import { z } from 'zod';

// A shipper of any age must be able to update itself, so nothing here may ever change.

export const SHIPPER_RELEASE_PATH = '/downloads/shipper.json';
export const SHIPPER_TARBALL_PATH = '/downloads/shipper.tgz';

/** On the policy's reply: the wire formats that the server reads, with commas between. */
export const WIRE_FORMATS_HEADER = 'burnwhy-wire-formats';

/** The shipper that a server offers. */
export const shipperReleaseSchema = z.object({
  version: z.string().regex(/^[\w.+-]{1,40}$/),
  /** Tells two builds of one version apart. */
  build: z.hex().max(64),
  /** Of the tarball, in the form that npm uses. */
  integrity: z.string().startsWith('sha512-'),
});
export type ShipperRelease = z.infer<typeof shipperReleaseSchema>;
