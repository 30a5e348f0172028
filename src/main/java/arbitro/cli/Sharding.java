package arbitro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arbitro.model.Hash;
import arbitro.model.InputException;
import arbitro.model.cohort.Submission;
import arbitro.model.result.RunInfo;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a class by each student's id alone, so that a latecomer moves nobody else. */
record Sharding(int index, int count) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

  static Sharding parse(String text) {
    Matcher form = FORM.matcher(text);
    if (form.matches()) {
      Sharding shard =
          new Sharding(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
      if (shard.index >= 1 && shard.index <= shard.count) {
        return shard;
      }
    }
    throw new InputException("--shard: '" + text + "' is not K/N with K from 1 to N, such as 2/8");
  }

  boolean holds(Submission submission) {
    String digest = Hash.of(submission.student().id().getBytes(UTF_8)).hex();
    return Long.parseLong(digest.substring(0, 12), 16) % count == index - 1;
  }

  RunInfo.Shard of(List<Submission> wholeClass) {
    return new RunInfo.Shard(
        index,
        count,
        Hash.builder()
            .add(wholeClass.stream().map(submission -> submission.student().id()).toList())
            .build()
            .hex());
  }
}
