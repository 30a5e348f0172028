import arbitro.api.PrintedNumber;
import arbitro.api.Ruling;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one run printed: the lists that may be its ten numbers, and its answer. */
record Draw(String output, List<List<Integer>> lists, Optional<PrintedNumber> answer) {
  private static final int RUNS_FOR_THE_RANGE = 8;

  static Draw of(String output) {
    return new Draw(
        output,
        TenNumbers.in(output),
        PrintedNumber.in(output).stream().reduce((earlier, later) -> later));
  }

  /** The list for which the answer is right, if there is one. */
  Optional<List<Integer>> explainedBy(Function<List<Integer>, Integer> rightAnswer) {
    return lists.stream()
        .filter(list -> answer.orElseThrow().is(rightAnswer.apply(list)))
        .findFirst();
  }

  Ruling reject(String english, String italian, Object... figures) {
    return Ruling.reject(english.formatted(figures))
        .translated("it", italian.formatted(figures))
        .showing("", output);
  }

  Ruling rejectAsTooFew() {
    return reject(
        "The program must print its ten numbers, and then the answer.",
        "Il programma deve stampare i suoi dieci numeri, e poi la risposta.");
  }

  /** The group {@code numbers}: ten of them, from 0 to {@code highest}, and not all alike. */
  static Ruling judgeNumbers(Stream<Draw> runs, int highest) {
    List<Draw> draws = runs.limit(RUNS_FOR_THE_RANGE).toList();
    for (Draw draw : draws) {
      if (draw.lists.isEmpty()) {
        return draw.rejectAsTooFew();
      }
      if (draw.lists.stream()
          .allMatch(list -> Collections.min(list) < 0 || Collections.max(list) > highest)) {
        return draw.reject(
            "The numbers %s are not all from 0 to %s.",
            "I numeri %s non sono tutti compresi fra 0 e %s.", draw.lists.get(0), highest);
      }
    }
    Draw first = draws.get(0);
    if (draws.stream().allMatch(Draw::hasTenAlike)
        && draws.stream().allMatch(draw -> draw.lists.size() == 1)) {
      return first.reject(
          "The ten numbers are always all alike.\nCall srand once, before the loop. N*(rand()-1)/RAND_MAX overflows on Linux and gives 0: use rand() %% %s.",
          "I dieci numeri sono sempre tutti uguali.\nChiama srand una volta sola, prima del ciclo. N*(rand()-1)/RAND_MAX su Linux va in overflow e dà 0: usa rand() %% %s.",
          highest + 1);
    }
    return areTen(draws)
        ? Ruling.accept()
        : first.reject(
            "The program must draw and print exactly ten numbers.",
            "Il programma deve estrarre e stampare esattamente dieci numeri.");
  }

  private boolean hasTenAlike() {
    return lists.stream().anyMatch(list -> new HashSet<>(list).size() == 1);
  }

  /**
   * Drawn numbers change from run to run, and a prompt's don't. With nine, every list borrows a
   * prompt's number; with eleven, a list and the same list shifted by one both change throughout.
   */
  private static boolean areTen(List<Draw> draws) {
    int lists = draws.get(0).lists.size();
    if (draws.stream().anyMatch(draw -> draw.lists.size() != lists)) {
      return true;
    }
    List<Long> changing =
        IntStream.range(0, lists).mapToObj(list -> changingPlaces(draws, list)).toList();
    int drawn = Collections.frequency(changing, (long) TenNumbers.SIZE);
    boolean unseeded = Collections.max(changing) == 0;
    boolean eleven = drawn == 2 && draws.stream().allMatch(Draw::hasOverlappingLists);
    return unseeded || (drawn > 0 && !eleven);
  }

  private static long changingPlaces(List<Draw> draws, int list) {
    return IntStream.range(0, TenNumbers.SIZE)
        .filter(
            place ->
                draws.stream().map(draw -> draw.lists.get(list).get(place)).distinct().count() > 1)
        .count();
  }

  private boolean hasOverlappingLists() {
    int size = TenNumbers.SIZE;
    return IntStream.range(1, lists.size())
        .anyMatch(i -> lists.get(i - 1).subList(1, size).equals(lists.get(i).subList(0, size - 1)));
  }
}
