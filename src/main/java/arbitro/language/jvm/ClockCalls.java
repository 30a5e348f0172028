package arbitro.language.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Points a compiled class's calls to the clock at {@link PinnedClock}. A call names its method in
 * the constant pool (JVMS 4.4), so no code changes, and no source: compiler messages stay true.
 */
final class ClockCalls {
  private static final Set<String> PINNED =
      Set.of(
          "java/lang/System.currentTimeMillis",
          "java/lang/System.nanoTime",
          "java/lang/Math.random");
  private static final byte[] STAND_IN =
      PinnedClock.class.getName().replace('.', '/').getBytes(UTF_8);

  private static final int COUNT_AT = 8;
  private static final int MOST_ENTRIES = 0xFFFF;
  private static final byte TEXT = 1;
  private static final byte LONG = 5;
  private static final byte DOUBLE = 6;
  private static final byte CLASS = 7;
  private static final byte METHOD = 10;

  private final ByteBuffer file;

  /** Where each entry of the pool starts, and last where the pool ends. */
  private final int[] starts;

  private ClockCalls(byte[] classFile) {
    file = ByteBuffer.wrap(classFile);
    starts = new int[file.getChar(COUNT_AT) + 1];
    int at = COUNT_AT + 2;
    int index = 1;
    while (index < starts.length - 1) {
      starts[index] = at;
      index += file.get(at) == LONG || file.get(at) == DOUBLE ? 2 : 1;
      at += sizeAt(at);
    }
    starts[index] = at;
  }

  /** The classes that javac made, pinned, and their clock. */
  static FileTree pinned(FileTree classes) {
    Map<String, Blob> files = new HashMap<>();
    classes
        .filter(path -> path.endsWith(".class"))
        .files()
        .forEach(
            (path, content) ->
                files.put(path, new ClockCalls(content.bytes().clone()).redirected()));
    return classes.under(FileTree.of(files)).under(Guests.classFiles(PinnedClock.class));
  }

  /**
   * Adds the stand-in's name and class to the pool, and makes it the owner of the pinned methods.
   */
  private Blob redirected() {
    int count = starts.length - 1;
    if (count + 2 > MOST_ENTRIES) {
      return Blob.of(file.array());
    }
    for (int index = 1; index < count; index++) {
      int at = starts[index];
      if (at > 0
          && file.get(at) == METHOD
          && PINNED.contains(nameAt(at + 1) + "." + nameAt(at + 3))) {
        file.putChar(at + 1, (char) (count + 1));
      }
    }
    file.putChar(COUNT_AT, (char) (count + 2));
    int end = starts[count];
    return Blob.of(
        ByteBuffer.allocate(file.limit() + STAND_IN.length + 6)
            .put(file.array(), 0, end)
            .put(TEXT)
            .putChar((char) STAND_IN.length)
            .put(STAND_IN)
            .put(CLASS)
            .putChar((char) count)
            .put(file.array(), end, file.limit() - end)
            .array());
  }

  /** The name of the class, or of the member, whose entry's index stands at this place. */
  private String nameAt(int at) {
    int text = starts[file.getChar(starts[file.getChar(at)] + 1)];
    return new String(file.array(), text + 3, file.getChar(text + 1), UTF_8);
  }

  private int sizeAt(int at) {
    return switch (file.get(at)) {
      case TEXT -> 3 + file.getChar(at + 1);
      case LONG, DOUBLE -> 9;
      // Also a string, a method type, a module or a package.
      case CLASS, 8, 16, 19, 20 -> 3;
      // A method handle.
      case 15 -> 4;
      default -> 5;
    };
  }
}
