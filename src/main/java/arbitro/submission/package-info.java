/**
 * Reads what students handed in, and who they are: folders, archives, LMS downloads and rosters.
 */
package arbitro.submission;
