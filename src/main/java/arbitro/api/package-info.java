/**
 * What an exercise's Java checker, interactor or validator can implement, to run inside the judge
 * with no JVM start per test. These types stay compatible from release to release.
 */
package arbitro.api;
