package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;

/**
 * What a Step may use besides its {@link arbitro.model.Limits}.
 *
 * @param diskBytes the files in its folders, the ones it starts with included
 * @param tasks processes and threads at one time
 */
record Quota(long diskBytes, int tasks) {
  private static final long BUILD_ROOM = 512 * Limits.MIB;
  private static final long RUN_ROOM = 64 * Limits.MIB;
  private static final int TASKS = 256;

  static Quota of(Step step) {
    long room = step.profile() == Step.Profile.BUILD ? BUILD_ROOM : RUN_ROOM;
    long given = sizeOf(step.program()) + sizeOf(step.files());
    return new Quota(given + Math.max(room, step.limits().outputBytes()), TASKS);
  }

  private static long sizeOf(FileTree tree) {
    long total = 0;
    for (Blob content : tree.files().values()) {
      total += content.size();
    }
    return total;
  }
}
