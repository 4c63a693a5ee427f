"""What scripts/compare-handling runs, once it has installed the packages that this needs."""
