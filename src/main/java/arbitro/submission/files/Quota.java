package arbitro.submission.files;

import arbitro.model.Limits;
import arbitro.model.Message;

/** An allowance that reading uses up. The limits on a submission are all here. */
final class Quota {
  static final int FILES = 5_000;
  static final long BYTES = 64 * Limits.MIB;
  static final int ENTRIES = 100_000;
  static final long EXPANDED_BYTES = 512 * Limits.MIB;
  static final int ARCHIVE_DEPTH = 4;
  static final int FOLDER_DEPTH = 40;
  static final int PATH_LENGTH = 800;
  static final long DICTIONARY_BYTES = 128 * Limits.MIB;

  private final long limit;
  private final Message excess;
  private long used;

  /** {@code excess} is the reason given once more than {@code limit} is asked for. */
  Quota(long limit, Message excess) {
    this.limit = limit;
    this.excess = excess;
  }

  /** Refuses now an amount that could not be spent, before any work is done on it. */
  void require(long amount) throws Refusal {
    if (amount < 0 || amount > limit - used) {
      throw new Refusal(excess);
    }
  }

  void spend(long amount) throws Refusal {
    require(amount);
    used += amount;
  }
}
