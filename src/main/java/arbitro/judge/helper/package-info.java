/** The exercise's own programs: checkers, interactors, generators and validators. */
package arbitro.judge.helper;
