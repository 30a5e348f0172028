package arbitro.submission.files;

import arbitro.model.Message;
import arbitro.model.Units;

/**
 * What opening archives may cost.
 *
 * @param entries entries listed, litter included
 * @param bytes bytes unpacked
 * @param index bytes of the archives' tables of contents, which are held in memory
 */
record Budget(Quota entries, Quota bytes, Quota index) {
  private static final int INDEX_BYTES_PER_ENTRY = 160;

  static Budget forSubmission() {
    return of(Quota.ENTRIES, Quota.EXPANDED_BYTES);
  }

  static Budget forClass() {
    return of(10L * Quota.ENTRIES, 32 * Quota.EXPANDED_BYTES);
  }

  private static Budget of(long entries, long bytes) {
    Message tooMany = Message.of("submission.archive-entries", entries);
    return new Budget(
        new Quota(entries, tooMany),
        new Quota(bytes, Message.of("submission.expanded", Units.showBytes(bytes))),
        new Quota(entries * INDEX_BYTES_PER_ENTRY, Message.of("submission.long-names", tooMany)));
  }
}
