/** YAML as a bounded tree whose every value knows its file and line, and its check by a schema. */
package arbitro.exercise.yaml;
