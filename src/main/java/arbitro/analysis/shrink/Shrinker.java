package arbitro.analysis.shrink;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Shrinks a text by lines, tokens and characters, and by the items that a number in it counts.
 *
 * <p>An evaluation runs two programs, so the passes that can remove most come first, and each gives
 * up early. Only when none makes progress do all get more patience.
 */
public final class Shrinker {
  private static final List<Integer> PATIENCE = List.of(6, 24, 250);

  private static final int LIKELY_LAYOUTS = 2;

  private static final int LONE_ITEMS = 50;

  private final Search search;
  private String whole;
  private int patience;

  private Shrinker(Search search) {
    this.search = search;
    this.whole = search.best();
  }

  /**
   * The smallest input found that is valid and fails; {@code input} itself when there is none.
   *
   * @param valid asked first, so it should be the cheaper
   * @param fails asked about valid texts only
   * @param mayGoOn asked between evaluations
   */
  public static String shrink(
      String input, Predicate<String> valid, Predicate<String> fails, BooleanSupplier mayGoOn) {
    Search search = new Search(input, valid, fails, mayGoOn);
    Shrinker shrinker = new Shrinker(search);
    int level = 0;
    while (level < PATIENCE.size() && search.hasTime()) {
      String before = search.best();
      shrinker.round(level);
      level = search.best().equals(before) ? level + 1 : 0;
    }
    return search.best();
  }

  private void round(int level) {
    patience = PATIENCE.get(level);
    bet(Deletion::keepEnds);
    pass(Grain.LINES, Deletion::cutTail);
    if (!whole.isEmpty() && severalItemsLeft()) {
      Strand.isolate(search, search.best());
    }
    bet(Deletion::dropChunks);
    tryEachItemAlone();
    if (level > 0) {
      countedItems(Deletion::keepEnds);
      countedItems(Deletion::dropChunks);
      countedItems(Deletion::keepAnyOne);
    }
    for (Grain grain : List.of(Grain.LINES, Grain.TOKENS, Grain.CHARACTERS)) {
      pass(grain, Deletion::dropChunks);
    }
    if (level > 0) {
      pass(Numbers::lower);
      pass(Numbers::dropCountedRuns);
      for (Grain grain : List.of(Grain.LINES, Grain.TOKENS, Grain.MARKS)) {
        pass(grain, Deletion::dropNeighbours);
      }
    }
    if (level > 1) {
      pass(Grain.MARKS, Deletion::dropPairs);
    }
  }

  /**
   * Halving can end on several items that only fail by accident of their company. Single items of
   * the whole input are a way out, tried once.
   */
  private void tryEachItemAlone() {
    String text = whole;
    whole = "";

    for (CountedItems items : severalItemsLeft() ? likelyLayouts(text) : List.<CountedItems>of()) {
      String before = search.best();
      search.startPass(LONE_ITEMS);
      new Deletion(search, items.size(), items::keeping).keepAnyOne();
      if (!search.best().equals(before)) {
        return;
      }
    }
  }

  private boolean severalItemsLeft() {
    return likelyLayouts(search.best()).stream().anyMatch(items -> items.size() > Deletion.FEW);
  }

  /** Tries the likeliest layouts of the first count only, which is usually the one that matters. */
  private void bet(Consumer<Deletion> strategy) {
    String before = search.best();
    for (CountedItems items : likelyLayouts(before)) {
      if (search.best().equals(before)) {
        pass(items, strategy);
      }
    }
  }

  private static List<CountedItems> likelyLayouts(String text) {
    return Layouts.counts(text).stream()
        .limit(1)
        .flatMap(count -> Layouts.of(text, count).stream())
        .limit(LIKELY_LAYOUTS)
        .toList();
  }

  private void countedItems(Consumer<Deletion> strategy) {
    List<Span> counts = Layouts.counts(search.best());
    for (int i = 0; i < counts.size() && search.hasTime(); i++) {
      String before = search.best();
      for (CountedItems items : Layouts.of(before, counts.get(i))) {
        pass(items, strategy);
        if (!search.best().equals(before)) {
          counts = Layouts.counts(search.best());
          break;
        }
      }
    }
  }

  private void pass(CountedItems items, Consumer<Deletion> strategy) {
    pass(unused -> strategy.accept(new Deletion(search, items.size(), items::keeping)));
  }

  private void pass(Grain grain, Consumer<Deletion> strategy) {
    pass(unused -> strategy.accept(Deletion.of(search, grain)));
  }

  private void pass(Consumer<Search> pass) {
    if (search.hasTime()) {
      search.startPass(patience);
      pass.accept(search);
    }
  }
}
