/** Judges: from a built program and a Case to a finding. */
package arbitro.judge;
