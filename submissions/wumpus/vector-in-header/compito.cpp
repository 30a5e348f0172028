// Everything is in compito.h.
