package arbitro.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arbitro.model.InputException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
  private static final List<Integer> ITEMS = IntStream.range(0, 20).boxed().toList();

  @Test
  void nestedWorkKeepsItsOrder() {
    Workers workers = new Workers(3);
    List<Integer> sums =
        workers.map(ITEMS, i -> workers.map(ITEMS, j -> i * j).stream().mapToInt(x -> x).sum());
    assertThat(sums).isEqualTo(ITEMS.stream().map(i -> i * 190).toList());
  }

  @Test
  void itemsRunAtOnce() {
    CompletableFuture<Integer> second =
        new CompletableFuture<Integer>().orTimeout(60, TimeUnit.SECONDS);
    assertThat(
            new Workers(2)
                .map(List.of(0, 1), i -> i == 0 ? second.join() : second.complete(7) ? 1 : 0))
        .containsExactly(7, 1);
  }

  @Test
  void theEarliestFailureIsTheOneThrown() {
    assertThatThrownBy(
            () ->
                new Workers(4)
                    .map(
                        ITEMS,
                        i -> {
                          if (i >= 5) {
                            throw new InputException("item " + i);
                          }
                          return i;
                        }))
        .isInstanceOf(InputException.class)
        .hasMessage("item 5");
  }
}
