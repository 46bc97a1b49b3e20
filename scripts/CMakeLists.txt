# Programs for scripts/bench and scripts/fuzz. They are built only by name.
