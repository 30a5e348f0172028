/** What the instructor's sheets say about a class: who is in it, who was late, and extra marks. */
package arbitro.submission.roster;
