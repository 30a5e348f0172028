import arbitro.api.Dialogue;
import arbitro.api.Interactor;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tests the program's answer against its own numbers. It is an interactor, though it types nothing,
 * so that it can stop starting runs once it has seen enough.
 */
public class MaxChecker implements Interactor {
  private static final int HIGHEST = 100;
  private static final int SAME_DRAWS = 3;

  @Override
  public Ruling play(TestData test, Iterator<Dialogue> runs) {
    if (test.args().contains("numbers")) {
      return Draw.judgeNumbers(Stream.generate(() -> Draw.of(runs.next().finish())), HIGHEST);
    }
    // A loop that misses an end of the array shows only when the maximum is there, and only there.
    Set<Integer> placesToSee = new HashSet<>(Set.of(0, TenNumbers.SIZE - 1));
    List<List<Integer>> seen = new ArrayList<>();
    while (runs.hasNext() && !placesToSee.isEmpty() && !unseeded(seen)) {
      Draw draw = Draw.of(runs.next().finish());
      Optional<List<Integer>> numbers = draw.explainedBy(Collections::max);
      if (numbers.isEmpty()) {
        return rejection(draw);
      }
      List<Integer> list = numbers.get();
      seen.add(list);
      if (Collections.frequency(list, Collections.max(list)) == 1) {
        placesToSee.remove(list.indexOf(Collections.max(list)));
      }
    }
    return Ruling.accept();
  }

  private static boolean unseeded(List<List<Integer>> seen) {
    return seen.size() >= SAME_DRAWS && new HashSet<>(seen).size() == 1;
  }

  private static Ruling rejection(Draw draw) {
    if (draw.lists().isEmpty()) {
      return draw.rejectAsTooFew();
    }
    List<Integer> list = draw.lists().get(draw.lists().size() - 1);
    return draw.reject(
        "The largest of %s is %s, but the last number printed is %s.",
        "Il massimo di %s è %s, ma l'ultimo numero stampato è %s.",
        list,
        Collections.max(list),
        draw.answer().orElseThrow());
  }
}
