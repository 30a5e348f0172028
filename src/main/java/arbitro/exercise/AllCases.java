package arbitro.exercise;

import arbitro.model.spec.Case;
import arbitro.model.spec.Exercise;
import arbitro.model.spec.Generation;
import arbitro.model.spec.Group;
import arbitro.model.spec.Recipe;
import java.util.function.UnaryOperator;

/** Changes every test of an exercise, and the templates of those still to be made. */
final class AllCases {
  private AllCases() {}

  /** The exercise with each of them changed. */
  static Exercise map(Exercise exercise, UnaryOperator<Case> change) {
    return exercise.withGroups(
        exercise.groups().stream().map(group -> map(group, change)).toList());
  }

  private static Group map(Group group, UnaryOperator<Case> change) {
    return new Group(
        group.name(),
        group.worth(),
        group.languages(),
        group.maxTimeouts(),
        group.cases().stream().map(change).toList(),
        group.recipes().stream().map(recipe -> map(recipe, change)).toList());
  }

  private static Recipe map(Recipe recipe, UnaryOperator<Case> change) {
    Case template = change.apply(recipe.template());
    return recipe instanceof Generation made
        ? new Generation(template, made.count(), made.firstSeed(), made.args())
        : new Recipe.UnitSuite(template, ((Recipe.UnitSuite) recipe).className());
  }
}
