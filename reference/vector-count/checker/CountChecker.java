import arbitro.api.Dialogue;
import arbitro.api.Interactor;
import arbitro.api.PrintedNumber;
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
 * Tests the program's answer against its own numbers. Each run is asked for one of the numbers in
 * the test's input, in turn, and the runs stop once the telling cases have come up.
 */
public class CountChecker implements Interactor {
  private static final int HIGHEST = 10;

  /** Where a wrong loop shows. */
  private enum Occurs {
    NEVER,
    FIRST,
    LAST,
    TWICE;

    boolean in(List<Integer> list, int wanted) {
      return switch (this) {
        case NEVER -> !list.contains(wanted);
        case FIRST -> list.get(0) == wanted;
        case LAST -> list.get(list.size() - 1) == wanted;
        case TWICE -> Collections.frequency(list, wanted) > 1;
      };
    }
  }

  @Override
  public Ruling play(TestData test, Iterator<Dialogue> runs) {
    List<Integer> questions =
        PrintedNumber.in(test.input()).stream().map(number -> number.value().intValue()).toList();
    if (test.args().contains("numbers")) {
      return Draw.judgeNumbers(Stream.generate(() -> ask(runs.next(), questions.get(0))), HIGHEST);
    }
    List<Occurs> toSee = new ArrayList<>(List.of(Occurs.values()));
    Set<List<Integer>> seen = new HashSet<>();
    for (int run = 0; runs.hasNext(); run++) {
      // Numbers that never change have nothing more to show after one round of questions.
      if (run >= questions.size() && (toSee.isEmpty() || seen.size() == 1)) {
        break;
      }
      int wanted = questions.get(run % questions.size());
      Draw draw = ask(runs.next(), wanted);
      Optional<List<Integer>> numbers =
          draw.explainedBy(list -> Collections.frequency(list, wanted));
      if (numbers.isEmpty()) {
        return rejection(draw, wanted);
      }
      seen.add(numbers.get());
      toSee.removeIf(occurs -> occurs.in(numbers.get(), wanted));
    }
    return Ruling.accept();
  }

  private static Draw ask(Dialogue program, int wanted) {
    String before = program.read();
    program.writeLine(Integer.toString(wanted));
    return Draw.of(before + "\n" + program.finish());
  }

  private static Ruling rejection(Draw draw, int wanted) {
    if (draw.lists().isEmpty()) {
      return draw.rejectAsTooFew();
    }
    List<Integer> list = draw.lists().get(0);
    return draw.reject(
        "The count of %s in %s is %s, but the last number printed is %s.",
        "Le occorrenze di %s in %s sono %s, ma l'ultimo numero stampato è %s.",
        wanted,
        list,
        Collections.frequency(list, wanted),
        draw.answer().orElseThrow());
  }
}
