import * as fc from "fast-check";

/** The extremes of lengths and counts, and what ends cells, lines and strings. */
const TELLING_BYTES = [0, 1, 0x7f, 0x80, 0xff, ...Buffer.from('\n\r\t",;\\/.')];

const byte = fc.oneof(fc.constantFrom(...TELLING_BYTES), fc.nat(255));
const splice = fc.noBias(
  fc.record({ at: fc.nat(), length: fc.nat(4), bytes: fc.array(byte, { maxLength: 4 }), keepsSize: fc.boolean() }),
);

/** The file with a few bytes overwritten, added or removed, and now and then without its end. */
export function damaged(original: Uint8Array): fc.Arbitrary<Buffer> {
  const end = fc.oneof(
    { weight: 9, arbitrary: fc.constant(undefined) },
    { weight: 1, arbitrary: fc.nat(original.length) },
  );
  return fc.tuple(fc.array(splice, { minLength: 1, maxLength: 3 }), end).map(([splices, size]) =>
    splices
      .reduce<Buffer>((file, { at, length, bytes, keepsSize }) => {
        const start = at % file.length;
        const rest = file.subarray(start + (keepsSize ? bytes.length : length));
        return Buffer.concat([file.subarray(0, start), Buffer.from(bytes), rest]);
      }, Buffer.from(original))
      .subarray(0, size),
  );
}
