package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/**
 * Finds executables with vast static arrays. Memory that a program never touches is not counted,
 * but the kernel kills one that declares more than the machine has, as if it had crashed. A fixed
 * bound gives the right verdict, and the same one on every machine.
 */
final class StaticData {
  static final Outcome REFUSED =
      new Outcome(
          Outcome.Ending.MEMORY_LIMIT,
          0,
          Blob.EMPTY,
          Blob.EMPTY,
          FileTree.EMPTY,
          Outcome.Usage.NONE);

  private static final long UNTOUCHED_ALLOWANCE = 2048 * Limits.MIB;
  // Offsets in a 64-bit ELF file.
  private static final int MAGIC = 0x464C457F;
  private static final int HEADER_SIZE = 64;
  private static final int SEGMENTS_AT = 32;
  private static final int SEGMENT_COUNT_AT = 56;
  private static final int SEGMENT_SIZE = 56;
  private static final int MEMORY_SIZE_AT = 40;
  private static final int LOADED = 1;

  private StaticData() {}

  static boolean isBeyondReach(Step step) {
    String command = step.command().get(0);
    Optional<Blob> program =
        step.program().get(command.startsWith("./") ? command.substring(2) : command);
    return program.isPresent()
        && declaredBytes(program.get().bytes()) - UNTOUCHED_ALLOWANCE > step.limits().memoryBytes();
  }

  /** Zero for a file of any other kind. */
  private static long declaredBytes(byte[] file) {
    ByteBuffer elf = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    if (file.length < HEADER_SIZE || elf.getInt(0) != MAGIC || file[4] != 2) {
      return 0;
    }
    long total = 0;
    long at = elf.getLong(SEGMENTS_AT);
    for (int left = elf.getChar(SEGMENT_COUNT_AT);
        left > 0 && at >= 0 && at <= file.length - SEGMENT_SIZE;
        left--) {
      if (elf.getInt((int) at) == LOADED) {
        total += elf.getLong((int) at + MEMORY_SIZE_AT);
      }
      at += SEGMENT_SIZE;
    }
    return total;
  }
}
