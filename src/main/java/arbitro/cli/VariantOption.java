package arbitro.cli;

import arbitro.model.InputException;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Variant;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Picks one of an exercise's variants. */
final class VariantOption {
  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "One of the exercise's variants (default: the first).")
  private @Nullable String name;

  Variant of(Exercise exercise) {
    String known =
        exercise.variants().stream().map(Variant::name).collect(Collectors.joining(", "));
    return exercise.variants().stream()
        .filter(variant -> name == null || variant.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "--variant: "
                        + exercise.name()
                        + (known.isEmpty()
                            ? " has no variants"
                            : " has no variant `" + name + "`, only " + known)));
  }
}
