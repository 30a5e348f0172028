/* Read before each source. As a system header it draws no warning under any flags. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif
/* declarations */
#ifdef __cplusplus
}
#endif
