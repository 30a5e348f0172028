package arbitro.exercise;

import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.spec.Answer;
import arbitro.model.spec.Case;
import arbitro.model.spec.Comparison;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Group;
import arbitro.model.spec.Recipe;
import arbitro.model.spec.Variant;

/** Checks that whatever is to be compared has something to be compared with. */
final class AnswerCheck {
  private AnswerCheck() {}

  static void check(Exercise exercise) {
    for (Variant variant : exercise.variants()) {
      if (variant.reference().isEmpty()) {
        exercise.groups().forEach(group -> checkWithoutReference(group, variant));
      }
    }
  }

  private static void checkWithoutReference(Group group, Variant variant) {
    String reference =
        "give a reference: a solution/ folder beside exercise.yaml, or --reference PATH.";
    for (Recipe recipe : group.recipes()) {
      if (recipe instanceof Recipe.UnitSuite || isCompared(recipe.template())) {
        throw new InputException(
            recipe.template().origin()
                + ": these tests are made with the reference, but there is none. Remove them, or "
                + reference);
      }
    }
    for (Case test : group.cases().stream().filter(AnswerCheck::isCompared).toList()) {
      String name = FileTree.nameOf(test.id());
      Answer pinned = test.answers().get(variant.name());
      if (pinned == null) {
        String forVariant = variant.name().isEmpty() ? "" : " in the variant " + variant.name();
        throw new InputException(
            test.origin()
                + ": the test has no answer"
                + forVariant
                + ". Add "
                + name
                + ".out beside it, or "
                + reference);
      }
      for (String file : test.run().expect().outputFiles()) {
        if (pinned.files().get(file).isEmpty()) {
          throw new InputException(
              test.origin()
                  + ": the test has no answer for "
                  + file
                  + ". Add "
                  + name
                  + ".expected/"
                  + file
                  + " beside it, or "
                  + reference);
        }
      }
    }
  }

  private static boolean isCompared(Case test) {
    return test.criterion() instanceof Comparison comparison
        && comparison.mode() != Comparison.Mode.NONE;
  }
}
