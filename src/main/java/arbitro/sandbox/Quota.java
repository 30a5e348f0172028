package arbitro.sandbox;

import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Limits;
import java.util.List;
import java.util.Map;

/**
 * What a Step may use besides its {@link Limits}.
 *
 * @param diskBytes the size of the files in its folders, the ones it starts with included
 * @param files their number, likewise
 * @param tasks processes and threads at one time
 */
record Quota(long diskBytes, int files, int tasks) {
  private static final long BUILD_ROOM = 256 * Limits.MIB;
  private static final long RUN_ROOM = 64 * Limits.MIB;
  private static final long MOST_ROOM = 1024 * Limits.MIB;
  // Files take whole pages, which are this large on some arm64 systems.
  private static final int PAGE = 64 * 1024;
  private static final int NEW_FILES = 4096;
  private static final int TASKS = 256;

  static Quota of(Step step) {
    long room = step.profile() == Step.Profile.BUILD ? BUILD_ROOM : RUN_ROOM;
    long bytes =
        Math.max(room, Math.min(step.limits().outputBytes(), MOST_ROOM)) + step.input().size();
    int files = NEW_FILES;
    for (FileTree tree : List.of(step.program(), step.files())) {
      for (Map.Entry<String, Blob> file : tree.files().entrySet()) {
        bytes += file.getValue().size() + PAGE;
        // Each of its folders may be a new one.
        files += file.getKey().split("/", -1).length;
      }
    }
    return new Quota(bytes, files, TASKS);
  }
}
